"use strict";exports.id=225,exports.ids=[225],exports.modules={2225:((e,_,s)=>{s.r(_),s.d(_,{helpFor:()=>l});var t=s(7187),E=s(4913),o=s(9908),M=s(4456),d=s(9342);function l({usage:D,about:O,examples:P,flags:a}){const r=(0,o.Mc)(a).map(([n,c])=>[`--${(0,o.
i9)(n)}`,(0,M.w5)(n,c)]),m=[(0,t.FY)(`**Usage:** ${D}`),(0,t.FY)(O),(0,t.FY)("**Examples**"),{type:"code",lines:P},(0,t.tp)(["Flag","Meaning"],r)],{colour:i,width:F}=(0,d.Fo)();return`${(0,E.Rz)(m,{colour:i,width:Math.min(F,100)})}
`}})};
