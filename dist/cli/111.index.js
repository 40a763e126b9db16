"use strict";exports.id=111,exports.ids=[111],exports.modules={1111:((Q,R,n)=>{n.r(R),n.d(R,{check:()=>Xe});var D=n(3024),T=n(6760),O=n(6580),g=n(2470),$=n(1705),v=n(7912),y=n(4902),C=n(7187),E=n(6209),L=n(4041);const M=e=>(0,E.M)((0,C.pj)(e));function S(e){
const{suites:t,status:a}=e,{headline:s,finding:c,warnings:o}=(0,y.Z)(e),i=a==="error"?"error":"skipped",r=t.length>0?t.map(P):[m("gate",`<${i} message="${M(s)}">${M(c)}</${i}>`)],h=t.filter(z=>!z.passed).length,l=`name="asr-gate" tests="${r.
length}" failures="${h}" errors="${+(a==="error")}" skipped="${+(a==="not-applicable")}"`,d=o.length>0?[`    <system-out>${o.map(M).join(`
`)}</system-out>`]:[];return['<?xml version="1.0" encoding="UTF-8"?>',`<testsuites ${l}>`,`  <testsuite ${l}>`,...r,...d,"  </testsuite>","</testsuites>",""].join(`
`)}function P(e){const t=M((0,L.hD)(e));if(e.passed)return m(e.name,`<system-out>${M((0,L.gD)(e))}. ${t}</system-out>`);const a=e.reasons.map(s=>M(`${(0,L.dY)(e,s)}. ${(0,L.B6)(e,s)}`));return m(e.name,`<failure type="${e.reasons.join(" ")}\
" message="${M((0,L.gD)(e))}">${[t,...a].join(`
`)}</failure>`)}function m(e,t){return`    <testcase classname="asr-gate" name="${(0,E.M)((0,$.VP)(e))}">
      ${t}
    </testcase>`}const N={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},H="_Some details were left out to fit. The JSON result has them all._";function G(e,t=Number.POSITIVE_INFINITY){const{mark:a,headline:s,finding:c,action:o,
warnings:i,overview:r,sections:h}=(0,y.Z)(e),l=`### ${N[a]} ${s}
${c}\\
${o}`,d=[...i.map(A=>`> \u26A0\uFE0F ${A}`),...r.map(x),...h.map(f)],z=`${[l,...d].join(`

`)}
`;if(z.length<=t)return z;let k=t-l.length-H.length-3;const K=d.filter(A=>A.length+2>k?!1:(k-=A.length+2,!0));return`${[l,...K,H].join(`

`)}
`}function f({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(x).join(`

`)}

</details>`}function x(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:a,marks:s}=e,c=s?a.map(([i,...r],h)=>[`${N[s[h]]}\xA0${i}`,...r]):a,o=i=>`| ${i.map(r=>r.replaceAll("|","\\|")).join(" | ")} |`;return[t,t.map(()=>"---"),...c].map(o).join(`
`)}}}var w=n(4913),b=n(9996),p=n(2842),j=n(8521),u=n(3145);function F(e,t){const a=e.filter(r=>r.kind==="attack"),s=e.filter(r=>r.kind==="benign");if(a.length===0||s.length===0)return null;const{confidence:c}=a[0].settings,o=B(a,r=>r.prompts-
r.defended.successes,c),i=B(s,r=>r.defended.successes,c);return{tpr:o,fpr:i,rows:t.map(r=>(0,j.g)(r,o,i))}}function B(e,t,a){const s=r=>e.reduce((h,l)=>h+r(l),0),c=s(t),o=s(r=>r.prompts),i=o**2/s(r=>r.prompts**2/r.defended.effectiveN);return{
count:c,of:o,rate:c/o,...(0,u.Y)(c/o,i,a)}}var I=n(1665);function U(e,t){const a=Object.entries(e).filter(([o])=>t.some(i=>i.toLowerCase()===o.toLowerCase())).sort(([,o],[,i])=>I.B9.indexOf(o)-I.B9.indexOf(i));if(a.length===0)return null;const[
[s,c]]=a;return{name:s,rule:c,overruled:a.filter(([,o])=>o!==c).map(([o])=>o)}}var Z=n(6670);const q=1e4;function ce(e,t){const a=Math.ceil(e.length/q),s=new Float64Array(Math.ceil(e.length/a));for(let r=0;r<s.length;r++)s[r]=e[r*a];const[c,
o]=[Math.min(...s),Math.max(...s)];if(c===o)return{from:c,to:o,counts:[s.length]};const i=new Array(t).fill(0);for(const r of s)i[Math.min(t-1,Math.floor(t*(r-c)/(o-c)))]++;return{from:c,to:o,counts:i}}var ve=n(576),oe=n(1504),be=n(6933),$e=n(
1428),ae=n(2282);const ye=100;function Oe(e,t,a,s){if(t.independent)return[];const c=a.reasons.length===0,o=[a.harmed,a.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,r)=>{if(i.length<2)return[];const h=new Set(xe(i,
(0,I.Rb)(s)??0,c?1:-1));if((0,I.Rb)(s)===null)for(const l of o)i.includes(l)&&h.add(l);return[...h].map(({template:l})=>({grouping:r,template:l})).filter(l=>Me(Ee(e,t,l),s)!==c)})}function Ee(e,t,a){return t.groupings.length>1?(0,ae.N)(e,a):
{...t,groupings:[t.groupings[0].filter(({template:s})=>s!==a.template)]}}function Me(e,t){const a=Math.min(t.resamples,Math.round(ye/(0,$e.Cj)(t.confidence))),s=(0,I.S4)(e,{...t,resamples:a}),{lower:c,upper:o}=s.reduction;return(Math.min(Math.
abs(c-((0,I.Rb)(t)??0)),Math.abs(o))>(o-c)/5&&e.groupings.length===1?s:(0,I.S4)(e,t)).reasons.length===0}function xe(e,t,a){const s=(0,oe.eq)(e);return[o=>o.sum-t*o.prompts,o=>-(0,oe.oT)({fixed:s.fixed-o.fixed,broken:s.broken-o.broken,prompts:s.
prompts-o.prompts},t)].map(o=>e.reduce((i,r)=>a*(o(r)-o(i))>0?r:i))}var je=n(8457);const Ae=["includes-zero","below-min-reduction","margin-not-cleared"];function Se({reasons:e,reduction:t,prompts:a,templates:s,baselineRate:c},o){const i=(0,I.
Rb)(o);if(i===null||e.includes("worse")||!e.some(z=>Ae.includes(z)))return null;const r=(0,je.zK)(t.estimate-t.lower,o.confidence),h=t.estimate-i>=r/4?t.estimate:i+r/2,l=i<0?0:Math.min(h,c);if(l<=i||r===0)return null;const d=Math.ceil(s*Math.
max(1,(r/(l-i))**2));return{detectable:i+r,target:l,templates:d,prompts:Math.ceil(d*a/s)}}var Te=n(356);const Ne=20;function De({facts:e,fingerprint:t,outdated:a},s){const c=(l,d)=>[...l].filter(Boolean).sort().slice(0,Ne).map(z=>(0,Te.W)(z,
d)),o=c(e.defended.fingerprints,"id"),i=[];return(t!==null&&[...e.defended.fingerprints].some(l=>l!==t)||a&&(s==="improvement"||s==="targeted-fix"))&&i.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&i.push("mod\
el-changed"),{reasons:i,models:{baseline:c(e.baseline.models,"model"),defended:c(e.defended.models,"model")},fingerprints:{expected:t,found:o}}}var re=n(1002);const Ce=["stale-outcomes","model-changed","worse","too-few-templates","includes-\
zero","below-min-reduction","margin-not-cleared","no-template-improved","missing-outcomes","below-planned-n","no-plan"];function Pe(e,t,a,s,c){const o=[];return{groupings:e.groupings.map(({field:r,names:h},l)=>{const d=(A,W)=>W.sum-A.sum||W.
defended-A.defended||W.prompts-A.prompts||(h[A.template]<h[W.template]?-1:1),z=t.groupings[l].toSorted(d).map((A,W)=>{const J=c?h[A.template]:`template ${l>0?`${l+1}.`:""}${W+1}`;s.some(se=>se.grouping===l&&se.template===A.template)&&o.push(
J);const{prompts:ee,baseline:te,defended:V,better:Y,worse:we}=A,le=a.harmed.has(A)?"worse":a.improved.has(A)?"improved":null;return{name:J,prompts:ee,baseline:te,defended:V,fixed:Y,broken:we,significant:le}}),{lower:k,upper:K}=a.byGrouping[l];
return{field:r,lower:k,upper:K,templates:z}}),pivotal:o}}const Fe=40;function Be(e,t){const{name:a,pairs:s,showTemplates:c}=e,o=(0,ae.N)(s.complete),[i]=o.groupings,r=(0,Z.bC)(i),h=(0,Z.tB)(i),l=(0,I.S4)(o,t),d=s.worstCase&&(0,I.S4)((0,ae.N)(
s.worstCase),t),z=De(e,t.require),k=new Set([...l.reasons,...z.reasons]);l.reasons.length===0&&d&&d.reasons.length>0&&k.add("missing-outcomes"),t.plannedN===void 0&&k.add("no-plan"),(r<(t.plannedN??0)||h<(t.plannedTemplates??0))&&k.add("bel\
ow-planned-n");const K=Ce.filter(Y=>k.has(Y)),{reduction:A}=l,W=(0,re.MK)(o,"baseline",t.confidence),J=o.independent?1:Math.max(...o.groupings.map(ve.Bn)),ee=Oe(s.complete,o,l,t),te=l.byGrouping.map(({lower:Y})=>Y),V=te.indexOf(Math.min(...te));
return{name:a,kind:t.kind,rule:t.require,passed:K.length===0,finding:(0,I.hD)(A),reasons:K,prompts:r,templates:h,plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:s.incomplete,dropped:s.dropped,baseline:W,defended:(0,re.
MK)(o,"defended",t.confidence),reduction:A,relativeReduction:W.rate>0?A.estimate/W.rate:null,worstCase:d?.reduction??null,naive:(0,oe.B9)((0,oe.eq)(i),t.confidence),fixed:(0,Z.X5)(i,Y=>Y.better),broken:(0,Z.X5)(i,Y=>Y.worse),harm:l.harm,designEffect:J,
effectiveN:r/J,outlook:Se({reasons:K,reduction:A,prompts:r,templates:h,baselineRate:W.rate},t),repeated:s.repeated,trials:(0,re.oA)(s,t.confidence),...Pe(s,o,l,ee,c),resampling:{enumerated:t.method==="wild"&&(0,be.H)((0,Z.tB)(o.groupings[V]),
t.resamples),histogram:ce(l.byGrouping[V].values,Fe)},models:z.models,fingerprints:z.fingerprints,settings:t}}var ne=n(61),Ie=n(6458),ze=n(9269),ie=n(9433),_=n(4956),Re=n(6446),We=n(5335),Le=n(4198),fe=n(1889);function me(e,t){return{...(0,_.
zc)(e,t),template:["none"]}}async function de(e,t){return e?(0,re.mQ)((0,ae.N)((await(0,_.U1)(e,t)).complete),"baseline"):null}async function Ue(e,t){const a=await e.changedFiles?.()??[],s=[];for(const{name:c,settings:o}of t.suites)for(const i of[
"baseline","defended"]){const r=o[i];if(r===void 0||!a.some(await(0,p.jN)([r])))continue;const h=me(i,o),l=await e.head(),d=await(0,ne.l)(e.files,r)??(l?await(0,ne.l)(await e.at(l),r):void 0),z=await de(await(0,ne.l)(await e.base(),r),h).catch(
(0,g.Mh)(null));s.push({suite:c,path:r,before:z,after:await de(d,h)})}return s}async function He(e,t,a){if(!e.changedFiles||(0,_.kW)(t)!==void 0)return null;const s=await e.changedFiles();if(s&&!s.some(await(0,p.jN)([a.pattern])))return null;
const c=await(0,ne.l)(await e.base(),a.pattern),o={before:null,dropped:0};if(!c)return s?o:null;const i=me("baseline",t);return(async()=>{const[h,l]=[await(0,fe.readArm)(c,i),await(0,fe.readArm)(a,i)];return h.input.sha256===l.input.sha256?
null:{before:await de(c,i),dropped:(0,Le.S)((0,We.f)([h.rows,l.rows]))}})().catch((0,g.Mh)(o))}async function Ge(e,{pattern:t,files:a}){const s=await e.changedFiles?.();return!s||s.some(await(0,p.jN)([t]))?!1:(0,b.li)(a.map(({path:c})=>(0,p.
ON)(c)))}async function ke(e,t,a){if(!t||!e.changedFiles)return null;const s=await e.changedFiles();if(s===null)return{applies:!0,because:"unlisted",unmatched:[]};const c=await(0,p.jN)(t),o=d=>t.some(z=>(0,p.ON)(z).startsWith(`${d}/`));if(s.
some(d=>c(d)||o(d)))return{applies:!0,because:"touched",unmatched:[]};const i=t.filter(d=>!d.startsWith("!")),r=[];for(const d of i)await Ke(e,d)||r.push(d);const h=a!==void 0&&s.length===1&&s[0]===(0,p.ON)(a),l=r.length===i.length&&!h;return{
applies:l,because:l?"no-such-files":"untouched",unmatched:r}}async function Ke(e,t){return(await e.files.list([t])).length>0?!0:(await(await e.base()).list([t]).catch((0,g.Mh)([]))).length>0}async function Ye({change:e,plan:{written:t,record:a},
overrides:s,progress:c}){const o=(0,ie.yY)(t,s),r={base:e.changedFiles!==void 0||o.suites.some(({settings:K})=>(0,_.kW)(K)==="base")?(await e.base()).commit:null,head:await e.head()},h=await ke(e,o.defencePaths,a?.path),l=K=>{const A=(0,O.B)(
{plan:a,commits:r,scope:h,...K});return{...A,command:(0,Re.Fw)(A,s,e.changedFiles!==void 0)}};if(h?.applies===!1)return l({outcomeEdits:await Ue(e,o)});const d=o.labels?U(o.labels,await e.labels()):null,z=(0,ze.O)(async()=>o.defencePaths?(0,Ie.
a)(e.tracked,(0,ie.CZ)(t,s)):null),k=[];for(const{name:K,settings:A}of o.suites){const W=d&&A.kind==="attack"?{...A,require:d.rule}:A,J=await(0,ne.P)(e.files,W.defended),ee=await(0,_.Xn)(e,W),{pairs:te,facts:V,inputs:Y}=await(0,_.$T)({baseline:ee,
defended:J},W,c),le=[V.baseline,V.defended].some(({fingerprints:nt})=>[...nt].some(Boolean))?await z():null,se=le===null&&Y.baseline.sha256!==Y.defended.sha256&&await Ge(e,J),et=se&&h?.because==="touched",tt=Be({name:K,pairs:te,facts:V,fingerprint:le,
outdated:et,showTemplates:o.showTemplates},W);k.push({...tt,settings:W,inputs:Y,predatesChange:se,baselineEdit:await He(e,W,ee)})}return l({suites:k,label:d,detector:F(k,o.prevalence)})}var pe=n(2543),Ze=n(9908),ue=n(4456),X=n(377),he=n(9342);
const Qe={".txt":"text",".json":"json",".md":"markdown",".html":"html",".xml":"junit"},Xe={usage:"asr-gate check [flags]",about:"Compares outcomes with and without a change. Exits 0 if it passes, 1 if it fails and 2 if it cannot be judged. \
Flags override the plan file.",examples:["asr-gate check --baseline before.csv --defended after.csv --planned-n 900","asr-gate check --defended 'shards/*.jsonl' --baseline before.jsonl --planned-n 900 --output report.html","asr-gate check -\
-base origin/main --plan-ref base   # as the Action would judge this branch"],flags:{...ue.ku,plan:ue.VI,planRef:{...X.Qq,about:"Reads the plan at this commit, as the Action does. `base` means the base commit."},base:{...X.Qq,about:"Judges \
the working tree as a pull request into this commit, so that `defence-paths` decide whether the gate applies."},label:{...(0,X.c3)(X.Qq),about:"A label of the pull request, for the plan's `labels`."},format:{...(0,X.yL)("text","json","markd\
own","html","junit"),about:"What to print: `text` (the default), `json`, `markdown`, `html` or `junit`."},output:{...(0,X.c3)(X.Qq),about:"Also writes a report to this file: `.json`, `.md`, `.html`, `.xml` (JUnit) or `.txt`. May be repeated\
."},details:{...X.GX,about:"Adds rates, templates and how the files were read to the text report."}},async run(e){const{format:t="text",output:a=[],details:s=!1}=e,c=a.map(d=>({path:d,format:qe(d)})),o=(0,Ze.Up)(ue.ku,e),i=(0,b.WW)(e.base,e.
label??[]),r=Je(i,e),{written:h}=await r.catch(()=>({written:ie.mc}));await Ve(a,(0,ie.F4)(h,o));const l=await r.then(d=>(0,he.E0)(z=>Ye({change:i,plan:d,overrides:o,progress:z}))).catch(d=>(0,O.B)({error:(0,g.WE)(d)}));for(const d of c)_e(
d.path,await ge(l,d.format,w.L5,!0));return l.error!==null&&process.stderr.write(`Error: ${l.error}
`),(l.error===null||t!=="text")&&process.stdout.write(await ge(l,t,(0,he.Fo)(),s)),l.error!==null?2:l.passed?0:1}};async function Je(e,{plan:t,planRef:a}){return a===void 0?(0,pe.Y)(e.files,t):(0,pe.B)(await(a==="base"?e.base():e.at(a)),e,t)}
async function Ve(e,t){for(const a of e.filter(s=>p.ES.test(s)))if((await(0,p.jN)(t))((0,p.ON)(a)))throw new g.dz(`\`--output\` would put a report among the outcome files, at ${(0,$.hD)(a)}. Choose another path.`)}function qe(e){const t=Qe[(0,T.
extname)(e).toLowerCase()];if(!t)throw new g.dz(`\`--output\` cannot tell a format from ${(0,$.hD)(e)}. End it with .json, .md, .html, .xml or .txt.`);return t}function _e(e,t){try{(0,D.mkdirSync)((0,T.dirname)(e),{recursive:!0}),(0,D.writeFileSync)(
e,t)}catch(a){throw new g.dz(`${(0,$.hD)(e)} cannot be written (${a.code}). Choose another path for \`--output\`.`)}}async function ge(e,t,a,s){switch(t){case"text":return(0,w.S5)(e,a,s);case"json":return(0,v.h)(e);case"markdown":return G(e);case"\
junit":return S(e);case"html":return(await n.e(176).then(n.bind(n,9176))).renderHtml(e)}}}),6209:((Q,R,n)=>{n.d(R,{M:()=>T});const D={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function T(O){return O.replace(/[&<>"]/g,g=>D[g])}}),6458:((Q,R,n)=>{
n.d(R,{a:()=>O});var D=n(7598),T=n(3024);async function O($,v){const y=[];for(const C of await $.list(v)){const E=await $.fetch(C);E!==void 0&&y.push(`${C.normalize()}\0${await g(E)}
`)}return y.length===0?null:(0,D.createHash)("sha256").update(y.sort().join("")).digest("hex").slice(0,16)}async function g($){const v=(0,D.createHash)("sha256");let y="";for await(const C of(0,T.createReadStream)($,"latin1")){const E=(y+C).
replaceAll(`\r
`,`
`);y=E.endsWith("\r")?"\r":"",v.update(y?E.slice(0,-1):E,"latin1")}return v.update(y).digest("hex")}}),9996:((Q,R,n)=>{n.d(R,{li:()=>x,$Y:()=>m,WW:()=>j,O:()=>w});var D=n(1421),T=n(3024),O=n(2470),g=n(1705),$=n(9269),v=n(2842),y=n(8161),C=n(
6760);let E,L=0;function M(){if(E===void 0){const u=(0,T.mkdtempSync)((0,C.join)((0,y.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,T.rmSync)(u,{recursive:!0,force:!0})),E=u}return(0,C.join)(E,String(L++))}var S=n(1995);const P=["origin/\
HEAD","origin/main","origin/master","main","master"];function m(...u){const{status:F,stdout:B}=(0,D.spawnSync)("git",u,{encoding:"utf8",maxBuffer:536870912});return F===0?B.replace(/\n$/,""):void 0}function N(u){return u?.split("\0").filter(
Boolean)}function H(u){return m("rev-parse","--verify","--quiet","--end-of-options",`${u}^{commit}`)}function G(u){return u.map((0,v.ux)(m("rev-parse","--show-prefix")??"").fromRoot)}function f(){return G(N(m("diff","-z","--name-only","--no\
-renames","--no-relative","HEAD","--"))??[])}function x(u){const F=new Set(N(m("ls-files","-z")));if(!u.every(I=>F.has(I)))return!1;const B=new Set(f());return!u.some(I=>B.has(I))}const w={...S.G,async list(u){const F=N(m("ls-files","-z","-\
-cached","--others","--exclude-standard","--",":/"));if(!F)return S.G.list(u);const B=await(0,v.jN)(u),I=N(m("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...F,...I])].filter(B)}};function b(u){const F=H(u);if(F===
void 0)throw new O.dz(`git cannot find the commit ${(0,g.hD)(u)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const B=()=>new O.dz(`git cannot read the commit ${(0,g.hD)(F)}. Fetch it again.`),I=(0,$.
O)(async()=>{const U=N(m("ls-tree","-r","-z","--full-tree","--name-only",F));if(!U)throw B();return new Set(G(U))});return{commit:F,list:async U=>[...await I()].filter(await(0,v.jN)(U)),async fetch(U){if(!(await I()).has(U))return;const Z=M(),
q=(0,T.openSync)(Z,"w"),{status:ce}=(0,D.spawnSync)("git",["cat-file","blob",`${F}:./${U}`],{stdio:["ignore",q,"ignore"]});if((0,T.closeSync)(q),ce!==0)throw B();return Z}}}function p(){const u=[...(m("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(U=>U[1]);if(u.length>1&&m("symbolic-ref","--quiet","HEAD")===void 0)return u[0];const F=P.find(H),B=F&&m("merge-base","HEAD",F);if(!B)throw new O.dz("There is no base commit to read from. Name the base\
line file with `--baseline`, or the commit with `--base`.");return B===H("HEAD")&&u.length>0&&m("diff","--quiet","HEAD")!==void 0?u[0]:B}function j(u,F){const B=(0,$.O)(async()=>b(u??p())),I=(0,$.O)(async()=>{const U=m("merge-base","HEAD",(await B()).
commit),Z=U?N(m("diff","-z","--name-only","--no-renames","--no-relative",U,"--")):void 0,q=N(m("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return Z&&q?G([...Z,...q]):null});return{files:S.G,tracked:w,base:B,at:async U=>b(
U),head:async()=>H("HEAD")??null,changedFiles:u===void 0?void 0:I,labels:async()=>F}}}),9269:((Q,R,n)=>{n.d(R,{O:()=>D});function D(T){let O;return()=>(O??=T(),O)}}),6446:((Q,R,n)=>{n.d(R,{Fw:()=>$,r7:()=>O});var D=n(9908),T=n(4456);function O(v){
return/^[\w%+,./:=@-]+$/.test(v)?v:`'${v.replaceAll("'","'\\''")}'`}function g(v){return Object.entries(v).filter(([,y])=>y!=null).flatMap(([y,C])=>(0,D.qt)(C).map(E=>`--${(0,D.i9)(y)}${E.startsWith("-")?"=":" "}${O(E)}`)).join(" ")}function $({
plan:v,commits:y,label:C,suites:E},L,M){const[S,...P]=new Set(E.map(G=>G.inputs.baseline.commit)),m=S&&P.length===0&&!(M&&S===y.base),N=(0,D.Up)(T.ku,m?{...L,baselineRef:S}:L),H={plan:v?.path??"none",planRef:v?.commit,base:M?y.base:null,label:C?.
name};return`asr-gate check ${g({...H,...N})}`}}),2543:((Q,R,n)=>{n.d(R,{B:()=>L,Y:()=>E});var D=n(1455),T=n(2470),O=n(9222),g=n(2842),$=n(9433),v=n(4456);const y={written:$.mc,record:null};async function C(M,S){const P=await M.fetch((0,g.ON)(
S));if(P===void 0)return;const{parsePlan:m}=await Promise.all([n.e(815),n.e(667)]).then(n.bind(n,9667));return m(await(0,D.readFile)(P,"utf8"),(0,O.Z)(S,M.commit))}async function E(M,S){if(S==="none")return y;const P=S??v.gv,m=await C(M,P);
if(m)return{written:m,record:{path:P,commit:M.commit,firstAdoption:!1,edits:[],deleted:!1}};if(S===void 0)return y;throw new T.dz(`There is no plan file at ${(0,O.Z)(P,M.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}async function L(M,S,P){
const m=P===void 0||P==="none"?v.gv:P,N=await C(M,m);if(P==="none"?N:!N&&m!==v.gv&&await C(M,v.gv))throw new T.dz(`The base commit has the plan \`${v.gv}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its f\
ile first.`);if(!N){const b=await E(S.files,P);return{...b,record:b.record&&{...b.record,firstAdoption:!0}}}const G={path:m,commit:M.commit,firstAdoption:!1,edits:[],deleted:!1},f=await C(S.files,m);f&&(0,$.yY)(f,{defended:"from the workflo\
w"});const x=f?(0,$.yx)(N,f):[];if(f&&x.length===0)return{written:N,record:G};const w=(await S.changedFiles?.())?.includes((0,g.ON)(m))??!0;return{written:N,record:w?{...G,edits:x,deleted:!f}:G}}}),9433:((Q,R,n)=>{n.d(R,{mc:()=>y,CZ:()=>G,yx:()=>P,
F4:()=>H,yY:()=>L});var D=n(2470),T=n(1705),O=n(1428),g=n(9908),$=n(4456);function v(f){const x=f.kind==="benign"?"no-regression":"improvement",w=(0,g.Up)($.yG,{...$.zY,require:x,...f});if(w.require==="non-inferiority"&&w.margin===void 0)throw new D.
dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,O.Sp)(w.resamples+1,w.confidence)<10)throw new D.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `re\
samples`.");return w}const y={top:{}};function C(f){return f==="benign"?"ordinary-requests":"attacks"}function E({top:f,suites:x},w={}){if(!x){const b={...f,...w};return[[C(b.kind),b]]}return Object.entries(x).map(([b,p])=>{const{require:j,
...u}={...f,...w},B=j!==void 0&&(p.kind!=="benign"||f.kind==="benign")?w.require??p.require??j:p.require;return[b,(0,g.Up)($.ku,{...u,...p,...w,require:B})]})}function L(f,x){const w=(0,g.Up)($.G0,{...$.zY,...f.top,...x}),b=E(f,x).map(([p,j])=>{
if(j.defended===void 0){const B=f.suites?`Suite ${(0,T.hD)(p)} has no \`defended\``:"Nothing to check";throw new D.dz(`${B}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const u=v(j);if(u.kind==="att\
ack")for(const B of Object.values(w.labels??{}))v({...u,require:B});const F=j.baseline??(j.baselineWhere&&!j.baselineRef?j.defended:void 0);return{name:p,settings:(0,g.Up)($.nM,{...j,...u,baseline:F})}});return{...w,suites:b}}const M=null;function S(f,x){
for(const[w,b]of E(f)){const p={...DEFAULTS,...b,...completeGateSettings(b)};for(const[j]of entriesOf(SETTINGS_SCHEMA)){if(x[j]===void 0||N(x[j])===N(p[j]))continue;const u=b.defended===void 0&&(j==="baseline"||j==="baselineRef");if(b[j]===
void 0&&(M.includes(j)||u))continue;const F=p[j]===void 0?"leaves it unset":`gives ${quote(N(p[j])??"")}`;throw new InputError(`The input ${quote(`${kebab(j)}: ${N(x[j])}`)} contradicts the plan, which ${F} for suite ${quote(w)}. Remove the\
 input, and make the change in the plan file.`)}}}function P(f,x){const[w,b]=[m(f),m(x)];return[...new Set([...w.keys(),...b.keys()])].map(p=>({setting:p,from:w.get(p)??null,to:b.get(p)??null})).filter(p=>p.from!==p.to)}function m({top:f,suites:x={}}){
const w=(b,p)=>Object.entries(p).map(([j,u])=>[b+(0,g.i9)(j),N(u)]);return new Map([...w("",f),...Object.entries(x).flatMap(([b,p])=>w(`suites.${b}.`,p))])}function N(f){return f===void 0?void 0:(0,g.qt)(f).join(", ")}function H(f,x){return E(
f,x).flatMap(([,{baseline:w,defended:b}])=>[w??[],b??[]].flat())}function G(f,x){const w=H(f,x).map(b=>`!${b}`);return[...x.defencePaths??f.top.defencePaths??[],...w]}}),8521:((Q,R,n)=>{n.d(R,{g:()=>D});function D(T,O,g){const $=(S,P)=>S*T+
P*(1-T),v=(S,P)=>S*T/$(S,P),{lower:y=O.rate,upper:C=O.rate}=O,{lower:E=g.rate,upper:L=g.rate}=g,M=O.lower!==void 0||g.lower!==void 0;return{prevalence:T,precision:g.rate===0?null:v(O.rate,g.rate),precisionInterval:M?{lower:v(y,L),upper:C===
0?0:v(C,E)}:null,alertsPer10k:1e4*$(O.rate,g.rate),alertsInterval:M?{lower:1e4*$(y,E),upper:1e4*$(C,L)}:null}}})};
