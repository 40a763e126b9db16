const p=225,u=[225],A={2225:((h,o,t)=>{t.r(o),t.d(o,{helpFor:()=>d});var s=t(7187),a=t(4913),n=t(9908),l=t(4456),M=t(9342);function d({usage:D,about:c,examples:r,flags:O}){const P=(0,n.Mc)(O).map(([_,F])=>{const E=(0,l.HA)(_);return[`--${(0,n.
i9)(_)}`,F.about+(E===void 0?"":` Default: ${E}.`)]}),e=[(0,s.FY)(`**Usage:** ${D}`),(0,s.FY)(c),(0,s.FY)("**Examples**"),{type:"code",lines:r},(0,s.tp)(["Flag","Meaning"],P)],{colour:m,width:i}=(0,M.Fo)();return`${(0,a.Rz)(e,{colour:m,width:Math.
min(i,100)})}
`}})};export{p as id,u as ids,A as modules};
