"use strict";exports.id=225,exports.ids=[225],exports.modules={2225:((F,_,t)=>{t.r(_),t.d(_,{helpFor:()=>d});var s=t(7187),a=t(4913),o=t(9908),l=t(4456),M=t(9342);function d({usage:r,about:D,examples:e,flags:O}){const P=(0,o.Mc)(O).map(([n,u])=>{const E=(0,l.
HA)(n);return[`--${(0,o.i9)(n)}`,u.about+(E===void 0?"":` Default: ${E}.`)]}),c=[(0,s.FY)(`**Usage:** ${r}`),(0,s.FY)(D),(0,s.FY)("**Examples**"),{type:"code",lines:e},(0,s.tp)(["Flag","Meaning"],P)],{colour:i,width:m}=(0,M.Fo)();return`${(0,a.
Rz)(c,{colour:i,width:Math.min(m,100)})}
`}})};
