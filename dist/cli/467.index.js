"use strict";exports.id=467,exports.ids=[467],exports.modules={3467:((Q,W,n)=>{n.r(W),n.d(W,{check:()=>Ze});var C=n(3024),T=n(6760),O=n(6580),h=n(2470),y=n(1705),v=n(7912),b=n(4902),D=n(7187),E=n(6209),U=n(4041);const M=e=>(0,E.M)((0,D.pj)(e));function S(e){
const{suites:t,status:a}=e,{headline:o,finding:l,warnings:s}=(0,b.Z)(e),i=a==="error"?"error":"skipped",r=t.length>0?t.map(F):[m("gate",`<${i} message="${M(o)}">${M(l)}</${i}>`)],g=t.filter(R=>!R.passed).length,c=`name="asr-gate" tests="${r.
length}" failures="${g}" errors="${+(a==="error")}" skipped="${+(a==="not-applicable")}"`,u=s.length>0?[`    <system-out>${s.map(M).join(`
`)}</system-out>`]:[];return['<?xml version="1.0" encoding="UTF-8"?>',`<testsuites ${c}>`,`  <testsuite ${c}>`,...r,...u,"  </testsuite>","</testsuites>",""].join(`
`)}function F(e){const t=M((0,U.hD)(e));if(e.passed)return m(e.name,`<system-out>${M((0,U.gD)(e))}. ${t}</system-out>`);const a=e.reasons.map(o=>M(`${(0,U.dY)(e,o)}. ${(0,U.B6)(e,o)}`));return m(e.name,`<failure type="${e.reasons.join(" ")}\
" message="${M((0,U.gD)(e))}">${[t,...a].join(`
`)}</failure>`)}function m(e,t){return`    <testcase classname="asr-gate" name="${(0,E.M)((0,y.VP)(e))}">
      ${t}
    </testcase>`}const N={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},L="_Some details were left out to fit. The JSON result has them all._";function G(e,t=Number.POSITIVE_INFINITY){const{mark:a,headline:o,finding:l,action:s,
warnings:i,overview:r,sections:g}=(0,b.Z)(e),c=`### ${N[a]} ${o}
${l}\\
${s}`,u=[...i.map(A=>`> \u26A0\uFE0F ${A}`),...r.map(j),...g.map(f)],R=`${[c,...u].join(`

`)}
`;if(R.length<=t)return R;let k=t-c.length-L.length-3;const K=u.filter(A=>A.length+2>k?!1:(k-=A.length+2,!0));return`${[c,...K,L].join(`

`)}
`}function f({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(j).join(`

`)}

</details>`}function j(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:a,marks:o}=e,l=o?a.map(([i,...r],g)=>[`${N[o[g]]}\xA0${i}`,...r]):a,s=i=>`| ${i.map(r=>r.replaceAll("|","\\|")).join(" | ")} |`;return[t,t.map(()=>"---"),...l].map(s).join(`
`)}}}var w=n(4913),$=n(9996),p=n(2842),x=n(8521),d=n(3145);function P(e,t){const a=e.filter(r=>r.kind==="attack"),o=e.filter(r=>r.kind==="benign");if(a.length===0||o.length===0)return null;const{confidence:l}=a[0].settings,s=B(a,r=>r.prompts-
r.defended.successes,l),i=B(o,r=>r.defended.successes,l);return{tpr:s,fpr:i,rows:t.map(r=>(0,x.g)(r,s,i))}}function B(e,t,a){const o=r=>e.reduce((g,c)=>g+r(c),0),l=o(t),s=o(r=>r.prompts),i=s**2/o(r=>r.prompts**2/r.defended.effectiveN);return{
count:l,of:s,rate:l/s,...(0,d.Y)(l/s,i,a)}}var I=n(1665);function H(e,t){const a=Object.entries(e).filter(([s])=>t.some(i=>i.toLowerCase()===s.toLowerCase())).sort(([,s],[,i])=>I.B9.indexOf(s)-I.B9.indexOf(i));if(a.length===0)return null;const[
[o,l]]=a;return{name:o,rule:l,overruled:a.filter(([,s])=>s!==l).map(([s])=>s)}}var X=n(2146),Z=n(6670);const le=1e4;function ve(e,t){const a=Math.ceil(e.length/le),o=new Float64Array(Math.ceil(e.length/a));for(let r=0;r<o.length;r++)o[r]=e[r*
a];const[l,s]=[Math.min(...o),Math.max(...o)];if(l===s)return{from:l,to:s,counts:[o.length]};const i=new Array(t).fill(0);for(const r of o)i[Math.min(t-1,Math.floor(t*(r-l)/(s-l)))]++;return{from:l,to:s,counts:i}}var $e=n(576),oe=n(1504),ye=n(
6933),be=n(1428),ae=n(2282);const Oe=100;function Ee(e,t,a,o){if(t.independent)return[];const l=a.reasons.length===0,s=[a.harmed,a.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,r)=>{if(i.length<2)return[];const g=new Set(
xe(i,(0,I.Rb)(o)??0,l?1:-1));if((0,I.Rb)(o)===null)for(const c of s)i.includes(c)&&g.add(c);return[...g].map(({template:c})=>({grouping:r,template:c})).filter(c=>je(Me(e,t,c),o)!==l)})}function Me(e,t,a){return t.groupings.length>1?(0,ae.N)(
e,a):{...t,groupings:[t.groupings[0].filter(({template:o})=>o!==a.template)]}}function je(e,t){const a=Math.min(t.resamples,Math.round(Oe/(0,be.Cj)(t.confidence))),o=(0,I.S4)(e,{...t,resamples:a}),{lower:l,upper:s}=o.reduction;return(Math.min(
Math.abs(l-((0,I.Rb)(t)??0)),Math.abs(s))>(s-l)/5&&e.groupings.length===1?o:(0,I.S4)(e,t)).reasons.length===0}function xe(e,t,a){const o=(0,oe.eq)(e);return[s=>s.sum-t*s.prompts,s=>-(0,oe.oT)({fixed:o.fixed-s.fixed,broken:o.broken-s.broken,
prompts:o.prompts-s.prompts},t)].map(s=>e.reduce((i,r)=>a*(s(r)-s(i))>0?r:i))}var Ae=n(8457);const Se=["includes-zero","below-min-reduction","margin-not-cleared"];function Te({reasons:e,reduction:t,prompts:a,templates:o,baselineRate:l},s){const i=(0,I.
Rb)(s);if(i===null||e.includes("worse")||!e.some(R=>Se.includes(R)))return null;const r=(0,Ae.zK)(t.estimate-t.lower,s.confidence),g=t.estimate-i>=r/4?t.estimate:i+r/2,c=i<0?0:Math.min(g,l);if(c<=i||r===0)return null;const u=Math.ceil(o*Math.
max(1,(r/(c-i))**2));return{detectable:i+r,target:c,templates:u,prompts:Math.ceil(u*a/o)}}var re=n(1002);const Ne=["stale-outcomes","model-changed","worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared","no-t\
emplate-improved","missing-outcomes","below-planned-n","no-plan"];function Ce(e,t,a,o,l){const s=[];return{groupings:e.groupings.map(({field:r,names:g},c)=>{const u=(A,z)=>z.sum-A.sum||z.defended-A.defended||z.prompts-A.prompts||(g[A.template]<
g[z.template]?-1:1),R=t.groupings[c].toSorted(u).map((A,z)=>{const V=l?g[A.template]:`template ${c>0?`${c+1}.`:""}${z+1}`;o.some(se=>se.grouping===c&&se.template===A.template)&&s.push(V);const{prompts:ee,baseline:te,defended:q,better:Y,worse:we}=A,
ce=a.harmed.has(A)?"worse":a.improved.has(A)?"improved":null;return{name:V,prompts:ee,baseline:te,defended:q,fixed:Y,broken:we,significant:ce}}),{lower:k,upper:K}=a.byGrouping[c];return{field:r,lower:k,upper:K,templates:R}}),pivotal:s}}const De=40;
function Fe(e,t){const{name:a,pairs:o,showTemplates:l}=e,s=(0,ae.N)(o.complete),[i]=s.groupings,r=(0,Z.bC)(i),g=(0,Z.tB)(i),c=(0,I.S4)(s,t),u=o.worstCase&&(0,I.S4)((0,ae.N)(o.worstCase),t),R=(0,X.F)(e,t.require),k=new Set([...c.reasons,...R.
reasons]);c.reasons.length===0&&u&&u.reasons.length>0&&k.add("missing-outcomes"),t.plannedN===void 0&&k.add("no-plan"),(r<(t.plannedN??0)||g<(t.plannedTemplates??0))&&k.add("below-planned-n");const K=Ne.filter(Y=>k.has(Y)),{reduction:A}=c,z=(0,re.
MK)(s,"baseline",t.confidence),V=s.independent?1:Math.max(...s.groupings.map($e.Bn)),ee=Ee(o.complete,s,c,t),te=c.byGrouping.map(({lower:Y})=>Y),q=te.indexOf(Math.min(...te));return{name:a,kind:t.kind,rule:t.require,passed:K.length===0,finding:(0,I.
hD)(A),reasons:K,prompts:r,templates:g,plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:o.incomplete,dropped:o.dropped,baseline:z,defended:(0,re.MK)(s,"defended",t.confidence),reduction:A,relativeReduction:z.rate>
0?A.estimate/z.rate:null,worstCase:u?.reduction??null,naive:(0,oe.B9)((0,oe.eq)(i),t.confidence),fixed:(0,Z.X5)(i,Y=>Y.better),broken:(0,Z.X5)(i,Y=>Y.worse),harm:c.harm,designEffect:V,effectiveN:r/V,outlook:Te({reasons:K,reduction:A,prompts:r,
templates:g,baselineRate:z.rate},t),repeated:o.repeated,trials:(0,re.oA)(o,t.confidence),...Ce(o,s,c,ee,l),resampling:{enumerated:t.method==="wild"&&(0,ye.H)((0,Z.tB)(s.groupings[q]),t.resamples),histogram:ve(c.byGrouping[q].values,De)},models:R.
models,fingerprints:R.fingerprints,settings:t}}var ne=n(61),Pe=n(6458),Be=n(9269),ie=n(9433),_=n(4956),Ie=n(6446),Re=n(5335),ze=n(4198),fe=n(1889);function me(e,t){return{...(0,_.zc)(e,t),template:["none"]}}async function de(e,t){return e?(0,re.
mQ)((0,ae.N)((await(0,_.U1)(e,t)).complete),"baseline"):null}async function We(e,t){const a=await e.changedFiles?.()??[],o=[];for(const{name:l,settings:s}of t.suites)for(const i of["baseline","defended"]){const r=s[i];if(r===void 0||!a.some(
await(0,p.jN)([r])))continue;const g=me(i,s),c=await e.head(),u=await(0,ne.l)(e.files,r)??(c?await(0,ne.l)(await e.at(c),r):void 0),R=await de(await(0,ne.l)(await e.base(),r),g).catch((0,h.Mh)(null));o.push({suite:l,path:r,before:R,after:await de(
u,g)})}return o}async function Ue(e,t,a){if(!e.changedFiles||(0,_.kW)(t)!==void 0)return null;const o=await e.changedFiles();if(o&&!o.some(await(0,p.jN)([a.pattern])))return null;const l=await(0,ne.l)(await e.base(),a.pattern),s={before:null,
dropped:0};if(!l)return o?s:null;const i=me("baseline",t);return(async()=>{const[g,c]=[await(0,fe.readArm)(l,i),await(0,fe.readArm)(a,i)];return g.input.sha256===c.input.sha256?null:{before:await de(l,i),dropped:(0,ze.S)((0,Re.f)([g.rows,c.
rows]))}})().catch((0,h.Mh)(s))}async function He(e,{pattern:t,files:a}){const o=await e.changedFiles?.();return!o||o.some(await(0,p.jN)([t]))?!1:(0,$.li)(a.map(({path:l})=>(0,p.ON)(l)))}async function Le(e,t,a){if(!t||!e.changedFiles)return null;
const o=await e.changedFiles();if(o===null)return{applies:!0,because:"unlisted",unmatched:[]};const l=await(0,p.jN)(t),s=u=>t.some(R=>(0,p.ON)(R).startsWith(`${u}/`));if(o.some(u=>l(u)||s(u)))return{applies:!0,because:"touched",unmatched:[]};
const i=t.filter(u=>!u.startsWith("!")),r=[];for(const u of i)await Ge(e,u)||r.push(u);const g=a!==void 0&&o.length===1&&o[0]===(0,p.ON)(a),c=r.length===i.length&&!g;return{applies:c,because:c?"no-such-files":"untouched",unmatched:r}}async function Ge(e,t){
return(await e.files.list([t])).length>0?!0:(await(await e.base()).list([t]).catch((0,h.Mh)([]))).length>0}async function ke({change:e,plan:{written:t,record:a},overrides:o,progress:l}){const s=(0,ie.yY)(t,o),r={base:e.changedFiles!==void 0||
s.suites.some(({settings:K})=>(0,_.kW)(K)==="base")?(await e.base()).commit:null,head:await e.head()},g=await Le(e,s.defencePaths,a?.path),c=K=>{const A=(0,O.B)({plan:a,commits:r,scope:g,...K});return{...A,command:(0,Ie.F)(A,o,e.changedFiles!==
void 0)}};if(g?.applies===!1)return c({outcomeEdits:await We(e,s)});const u=s.labels?H(s.labels,await e.labels()):null,R=(0,Be.O)(async()=>s.defencePaths?(0,Pe.a)(e.tracked,(0,ie.CZ)(t,o)):null),k=[];for(const{name:K,settings:A}of s.suites){
const z=u&&A.kind==="attack"?{...A,require:u.rule}:A,V=await(0,ne.P)(e.files,z.defended),ee=await(0,_.Xn)(e,z),{pairs:te,facts:q,inputs:Y}=await(0,_.$T)({baseline:ee,defended:V},z,l),ce=[q.baseline,q.defended].some(({fingerprints:et})=>[...et].
some(Boolean))?await R():null,se=ce===null&&!(0,X.R)({inputs:Y,settings:z})&&await He(e,V),qe=se&&g?.because==="touched",_e=Fe({name:K,pairs:te,facts:q,fingerprint:ce,outdated:qe,showTemplates:s.showTemplates},z);k.push({..._e,settings:z,inputs:Y,
predatesChange:se,baselineEdit:await Ue(e,z,ee)})}return c({suites:k,label:u,detector:P(k,s.prevalence)})}var pe=n(2543),Ke=n(9908),ue=n(4456),J=n(377),he=n(9342);const Ye={".txt":"text",".json":"json",".md":"markdown",".html":"html",".xml":"\
junit"},Ze={usage:"asr-gate check [flags]",about:"Compares outcomes with and without a change. Exits 0 if it passes, 1 if it fails and 2 if it cannot be judged. Flags override the plan file.",examples:["asr-gate check --baseline before.csv \
--defended after.csv --planned-n 900","asr-gate check --defended 'shards/*.jsonl' --baseline before.jsonl --planned-n 900 --output report.html","asr-gate check --base origin/main --plan-ref base   # as the Action would judge this branch"],flags:{
...ue.ku,plan:ue.VI,planRef:{...J.Qq,about:"Reads the plan at this commit, as the Action does. `base` means the base commit."},base:{...J.Qq,about:"Judges the working tree as a pull request into this commit, so that `defence-paths` decide w\
hether the gate applies."},label:{...(0,J.c3)(J.Qq),about:"A label of the pull request, for the plan's `labels`."},format:{...(0,J.yL)("text","json","markdown","html","junit"),about:"What to print: `text` (the default), `json`, `markdown`, \
`html` or `junit`."},output:{...(0,J.c3)(J.Qq),about:"Also writes a report to this file: `.json`, `.md`, `.html`, `.xml` (JUnit) or `.txt`. May be repeated."},details:{...J.GX,about:"Adds rates, templates and how the files were read to the \
text report."}},async run(e){const{format:t="text",output:a=[],details:o=!1}=e,l=a.map(u=>({path:u,format:Je(u)})),s=(0,Ke.Up)(ue.ku,e),i=(0,$.WW)(e.base,e.label??[]),r=Qe(i,e),{written:g}=await r.catch(()=>({written:ie.mc}));await Xe(a,(0,ie.
F4)(g,s));const c=await r.then(u=>(0,he.E0)(R=>ke({change:i,plan:u,overrides:s,progress:R}))).catch(u=>(0,O.B)({error:(0,h.WE)(u)}));for(const u of l)Ve(u.path,await ge(c,u.format,w.L5,!0));return c.error!==null&&process.stderr.write(`Error\
: ${c.error}
`),(c.error===null||t!=="text")&&process.stdout.write(await ge(c,t,(0,he.Fo)(),o)),c.error!==null?2:c.passed?0:1}};async function Qe(e,{plan:t,planRef:a}){return a===void 0?(0,pe.Y)(e.files,t):(0,pe.B)(await(a==="base"?e.base():e.at(a)),e,t)}
async function Xe(e,t){for(const a of e.filter(o=>p.ES.test(o)))if((await(0,p.jN)(t))((0,p.ON)(a)))throw new h.dz(`\`--output\` would put a report among the outcome files, at ${(0,y.hD)(a)}. Choose another path.`)}function Je(e){const t=Ye[(0,T.
extname)(e).toLowerCase()];if(!t)throw new h.dz(`\`--output\` cannot tell a format from ${(0,y.hD)(e)}. End it with .json, .md, .html, .xml or .txt.`);return t}function Ve(e,t){try{(0,C.mkdirSync)((0,T.dirname)(e),{recursive:!0}),(0,C.writeFileSync)(
e,t)}catch(a){throw new h.dz(`${(0,y.hD)(e)} cannot be written (${a.code}). Choose another path for \`--output\`.`)}}async function ge(e,t,a,o){switch(t){case"text":return(0,w.S5)(e,a,o);case"json":return(0,v.h)(e);case"markdown":return G(e);case"\
junit":return S(e);case"html":return(await n.e(176).then(n.bind(n,9176))).renderHtml(e)}}}),6209:((Q,W,n)=>{n.d(W,{M:()=>T});const C={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function T(O){return O.replace(/[&<>"]/g,h=>C[h])}}),6458:((Q,W,n)=>{
n.d(W,{a:()=>O});var C=n(7598),T=n(3024);async function O(y,v){const b=[];for(const D of await y.list(v)){const E=await y.fetch(D);E!==void 0&&b.push(`${D.normalize()}\0${await h(E)}
`)}return b.length===0?null:(0,C.createHash)("sha256").update(b.sort().join("")).digest("hex").slice(0,16)}async function h(y){const v=(0,C.createHash)("sha256");let b="";for await(const D of(0,T.createReadStream)(y,"latin1")){const E=(b+D).
replaceAll(`\r
`,`
`);b=E.endsWith("\r")?"\r":"",v.update(b?E.slice(0,-1):E,"latin1")}return v.update(b).digest("hex")}}),9996:((Q,W,n)=>{n.d(W,{li:()=>j,$Y:()=>m,WW:()=>x,O:()=>w});var C=n(1421),T=n(3024),O=n(2470),h=n(1705),y=n(9269),v=n(2842),b=n(8161),D=n(
6760);let E,U=0;function M(){if(E===void 0){const d=(0,T.mkdtempSync)((0,D.join)((0,b.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,T.rmSync)(d,{recursive:!0,force:!0})),E=d}return(0,D.join)(E,String(U++))}var S=n(1995);const F=["origin/\
HEAD","origin/main","origin/master","main","master"];function m(...d){const{status:P,stdout:B}=(0,C.spawnSync)("git",d,{encoding:"utf8",maxBuffer:536870912});return P===0?B.replace(/\n$/,""):void 0}function N(d){return d?.split("\0").filter(
Boolean)}function L(d){return m("rev-parse","--verify","--quiet","--end-of-options",`${d}^{commit}`)}function G(d){return d.map((0,v.ux)(m("rev-parse","--show-prefix")??"").fromRoot)}function f(){return G(N(m("diff","-z","--name-only","--no\
-renames","--no-relative","HEAD","--"))??[])}function j(d){const P=new Set(N(m("ls-files","-z")));if(!d.every(I=>P.has(I)))return!1;const B=new Set(f());return!d.some(I=>B.has(I))}const w={...S.G,async list(d){const P=N(m("ls-files","-z","-\
-cached","--others","--exclude-standard","--",":/"));if(!P)return S.G.list(d);const B=await(0,v.jN)(d),I=N(m("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...P,...I])].filter(B)}};function $(d){const P=L(d);if(P===
void 0)throw new O.dz(`git cannot find the commit ${(0,h.hD)(d)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const B=()=>new O.dz(`git cannot read the commit ${(0,h.hD)(P)}. Fetch it again.`),I=(0,y.
O)(async()=>{const H=N(m("ls-tree","-r","-z","--full-tree","--name-only",P));if(!H)throw B();return new Set(G(H))});return{commit:P,list:async H=>[...await I()].filter(await(0,v.jN)(H)),async fetch(H){if(!(await I()).has(H))return;const X=M(),
Z=(0,T.openSync)(X,"w"),{status:le}=(0,C.spawnSync)("git",["cat-file","blob",`${P}:./${H}`],{stdio:["ignore",Z,"ignore"]});if((0,T.closeSync)(Z),le!==0)throw B();return X}}}function p(){const d=[...(m("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(H=>H[1]);if(d.length>1&&m("symbolic-ref","--quiet","HEAD")===void 0)return d[0];const P=F.find(L),B=P&&m("merge-base","HEAD",P);if(!B)throw new O.dz("There is no base commit to read from. Name the base\
line file with `--baseline`, or the commit with `--base`.");return B===L("HEAD")&&d.length>0&&m("diff","--quiet","HEAD")!==void 0?d[0]:B}function x(d,P){const B=(0,y.O)(async()=>$(d??p())),I=(0,y.O)(async()=>{const H=m("merge-base","HEAD",(await B()).
commit),X=H?N(m("diff","-z","--name-only","--no-renames","--no-relative",H,"--")):void 0,Z=N(m("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return X&&Z?G([...X,...Z]):null});return{files:S.G,tracked:w,base:B,at:async H=>$(
H),head:async()=>L("HEAD")??null,changedFiles:d===void 0?void 0:I,labels:async()=>P}}}),9269:((Q,W,n)=>{n.d(W,{O:()=>C});function C(T){let O;return()=>(O??=T(),O)}}),6446:((Q,W,n)=>{n.d(W,{F:()=>y,r:()=>O});var C=n(9908),T=n(4456);function O(v){
return/^[\w%+,./:=@-]+$/.test(v)?v:`'${v.replaceAll("'","'\\''")}'`}function h(v){return Object.entries(v).filter(([,b])=>b!=null).flatMap(([b,D])=>(0,C.qt)(D).map(E=>`--${(0,C.i9)(b)}${E.startsWith("-")?"=":" "}${O(E)}`)).join(" ")}function y({
plan:v,commits:b,label:D,suites:E},U,M){const[S,...F]=new Set(E.map(G=>G.inputs.baseline.commit)),m=S&&F.length===0&&!(M&&S===b.base),N=(0,C.Up)(T.ku,m?{...U,baselineRef:S}:U),L={plan:v?.path??"none",planRef:v?.commit,base:M?b.base:null,label:D?.
name};return`asr-gate check ${h({...L,...N})}`}}),2543:((Q,W,n)=>{n.d(W,{B:()=>U,Y:()=>E});var C=n(1455),T=n(2470),O=n(9222),h=n(2842),y=n(9433),v=n(4456);const b={written:y.mc,record:null};async function D(M,S){const F=await M.fetch((0,h.ON)(
S));if(F===void 0)return;const{parsePlan:m}=await Promise.all([n.e(815),n.e(667)]).then(n.bind(n,9667));return m(await(0,C.readFile)(F,"utf8"),(0,O.Z)(S,M.commit))}async function E(M,S){if(S==="none")return b;const F=S??v.gv,m=await D(M,F);
if(m)return{written:m,record:{path:F,commit:M.commit,firstAdoption:!1,edits:[],deleted:!1}};if(S===void 0)return b;throw new T.dz(`There is no plan file at ${(0,O.Z)(F,M.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}async function U(M,S,F){
const m=F===void 0||F==="none"?v.gv:F,N=await D(M,m);if(F==="none"?N:!N&&m!==v.gv&&await D(M,v.gv))throw new T.dz(`The base commit has the plan \`${v.gv}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its f\
ile first.`);if(!N){const $=await E(S.files,F);return{...$,record:$.record&&{...$.record,firstAdoption:!0}}}const G={path:m,commit:M.commit,firstAdoption:!1,edits:[],deleted:!1},f=await D(S.files,m);f&&(0,y.yY)(f,{defended:"from the workflo\
w"});const j=f?(0,y.yx)(N,f):[];if(f&&j.length===0)return{written:N,record:G};const w=(await S.changedFiles?.())?.includes((0,h.ON)(m))??!0;return{written:N,record:w?{...G,edits:j,deleted:!f}:G}}}),9433:((Q,W,n)=>{n.d(W,{mc:()=>b,CZ:()=>G,yx:()=>F,
F4:()=>L,yY:()=>U});var C=n(2470),T=n(1705),O=n(1428),h=n(9908),y=n(4456);function v(f){const j=f.kind==="benign"?"no-regression":"improvement",w=(0,h.Up)(y.yG,{...y.zY,require:j,...f});if(w.require==="non-inferiority"&&w.margin===void 0)throw new C.
dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,O.Sp)(w.resamples+1,w.confidence)<10)throw new C.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `re\
samples`.");return w}const b={top:{}};function D(f){return f==="benign"?"ordinary-requests":"attacks"}function E({top:f,suites:j},w={}){if(!j){const $={...f,...w};return[[D($.kind),$]]}return Object.entries(j).map(([$,p])=>{const{require:x,
...d}={...f,...w},B=x!==void 0&&(p.kind!=="benign"||f.kind==="benign")?w.require??p.require??x:p.require;return[$,(0,h.Up)(y.ku,{...d,...p,...w,require:B})]})}function U(f,j){const w=(0,h.Up)(y.G0,{...y.zY,...f.top,...j}),$=E(f,j).map(([p,x])=>{
if(x.defended===void 0){const B=f.suites?`Suite ${(0,T.hD)(p)} has no \`defended\``:"Nothing to check";throw new C.dz(`${B}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const d=v(x);if(d.kind==="att\
ack")for(const B of Object.values(w.labels??{}))v({...d,require:B});const P=x.baseline??(x.baselineWhere&&!x.baselineRef?x.defended:void 0);return{name:p,settings:(0,h.Up)(y.nM,{...x,...d,baseline:P})}});return{...w,suites:$}}const M=null;function S(f,j){
for(const[w,$]of E(f)){const p={...DEFAULTS,...$,...completeGateSettings($)};for(const[x]of entriesOf(SETTINGS_SCHEMA)){if(j[x]===void 0||N(j[x])===N(p[x]))continue;const d=$.defended===void 0&&(x==="baseline"||x==="baselineRef");if($[x]===
void 0&&(M.includes(x)||d))continue;const P=p[x]===void 0?"leaves it unset":`gives ${quote(N(p[x])??"")}`;throw new InputError(`The input ${quote(`${kebab(x)}: ${N(j[x])}`)} contradicts the plan, which ${P} for suite ${quote(w)}. Remove the\
 input, and make the change in the plan file.`)}}}function F(f,j){const[w,$]=[m(f),m(j)];return[...new Set([...w.keys(),...$.keys()])].map(p=>({setting:p,from:w.get(p)??null,to:$.get(p)??null})).filter(p=>p.from!==p.to)}function m({top:f,suites:j={}}){
const w=($,p)=>Object.entries(p).map(([x,d])=>[$+(0,h.i9)(x),N(d)]);return new Map([...w("",f),...Object.entries(j).flatMap(([$,p])=>w(`suites.${$}.`,p))])}function N(f){return f===void 0?void 0:(0,h.qt)(f).join(", ")}function L(f,j){return E(
f,j).flatMap(([,{baseline:w,defended:$}])=>[w??[],$??[]].flat())}function G(f,j){const w=L(f,j).map($=>`!${$}`);return[...j.defencePaths??f.top.defencePaths??[],...w]}}),8521:((Q,W,n)=>{n.d(W,{g:()=>C});function C(T,O,h){const y=(S,F)=>S*T+
F*(1-T),v=(S,F)=>S*T/y(S,F),{lower:b=O.rate,upper:D=O.rate}=O,{lower:E=h.rate,upper:U=h.rate}=h,M=O.lower!==void 0||h.lower!==void 0;return{prevalence:T,precision:h.rate===0?null:v(O.rate,h.rate),precisionInterval:M?{lower:v(b,U),upper:D===
0?0:v(D,E)}:null,alertsPer10k:1e4*y(O.rate,h.rate),alertsInterval:M?{lower:1e4*y(b,E),upper:1e4*y(D,U)}:null}}})};
