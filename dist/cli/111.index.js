"use strict";exports.id=111,exports.ids=[111],exports.modules={1111:((Z,I,n)=>{n.r(I),n.d(I,{check:()=>Qe});var N=n(3024),D=n(6760),O=n(6580),h=n(2470),v=n(1705),g=n(7912),$=n(4902),C=n(7187),M=n(6209),U=n(4041);const x=e=>(0,M.M)((0,C.pj)(e));function S(e){
const{suites:t,status:a}=e,{headline:o,finding:d,warnings:s}=(0,$.Z)(e),i=a==="error"?"error":"skipped",r=t.length>0?t.map(P):[m("gate",`<${i} message="${x(o)}">${x(d)}</${i}>`)],u=t.filter(R=>!R.passed).length,l=`name="asr-gate" tests="${r.
length}" failures="${u}" errors="${+(a==="error")}" skipped="${+(a==="not-applicable")}"`,y=s.length>0?[`    <system-out>${s.map(x).join(`
`)}</system-out>`]:[];return['<?xml version="1.0" encoding="UTF-8"?>',`<testsuites ${l}>`,`  <testsuite ${l}>`,...r,...y,"  </testsuite>","</testsuites>",""].join(`
`)}function P(e){const t=x((0,U.hD)(e));if(e.passed)return m(e.name,`<system-out>${x((0,U.gD)(e))}. ${t}</system-out>`);const a=e.reasons.map(o=>x(`${(0,U.dY)(e,o)}. ${(0,U.B6)(e,o)}`));return m(e.name,`<failure type="${e.reasons.join(" ")}\
" message="${x((0,U.gD)(e))}">${[t,...a].join(`
`)}</failure>`)}function m(e,t){return`    <testcase classname="asr-gate" name="${(0,M.M)((0,v.VP)(e))}">
      ${t}
    </testcase>`}const F={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},H="_Some details were left out to fit. The JSON result has them all._";function z(e,t=Number.POSITIVE_INFINITY){const{mark:a,headline:o,finding:d,action:s,
warnings:i,overview:r,sections:u}=(0,$.Z)(e),l=`### ${F[a]} ${o}
${d}\\
${s}`,y=[...i.map(A=>`> \u26A0\uFE0F ${A}`),...r.map(E),...u.map(f)],R=`${[l,...y].join(`

`)}
`;if(R.length<=t)return R;let G=t-l.length-H.length-3;const k=y.filter(A=>A.length+2>G?!1:(G-=A.length+2,!0));return`${[l,...k,H].join(`

`)}
`}function f({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(E).join(`

`)}

</details>`}function E(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:a,marks:o}=e,d=o?a.map(([i,...r],u)=>[`${F[o[u]]}\xA0${i}`,...r]):a,s=i=>`| ${i.map(r=>r.replaceAll("|","\\|")).join(" | ")} |`;return[t,t.map(()=>"---"),...d].map(s).join(`
`)}}}var p=n(4913),b=n(9996),w=n(2842),c=n(8521),j=n(3145);function B(e,t){const a=e.filter(r=>r.kind==="attack"),o=e.filter(r=>r.kind==="benign");if(a.length===0||o.length===0)return null;const{confidence:d}=a[0].settings,s=L(a,r=>r.prompts-
r.defended.successes,d),i=L(o,r=>r.defended.successes,d);return{tpr:s,fpr:i,rows:t.map(r=>(0,c.g)(r,s,i))}}function L(e,t,a){const o=r=>e.reduce((u,l)=>u+r(l),0),d=o(t),s=o(r=>r.prompts),i=s**2/o(r=>r.prompts**2/r.defended.effectiveN);return{
count:d,of:s,rate:d/s,...(0,j.Y)(d/s,i,a)}}var T=n(1665);function J(e,t){const a=Object.entries(e).filter(([s])=>t.some(i=>i.toLowerCase()===s.toLowerCase())).sort(([,s],[,i])=>T.B9.indexOf(s)-T.B9.indexOf(i));if(a.length===0)return null;const[
[o,d]]=a;return{name:o,rule:d,overruled:a.filter(([,s])=>s!==d).map(([s])=>s)}}var K=n(6670);const ie=1e4;function ve(e,t){const a=Math.ceil(e.length/ie),o=new Float64Array(Math.ceil(e.length/a));for(let r=0;r<o.length;r++)o[r]=e[r*a];const[
d,s]=[Math.min(...o),Math.max(...o)];if(d===s)return{from:d,to:s,counts:[o.length]};const i=new Array(t).fill(0);for(const r of o)i[Math.min(t-1,Math.floor(t*(r-d)/(s-d)))]++;return{from:d,to:s,counts:i}}var be=n(576),ne=n(1504),$e=n(6933),
Ee=n(1428),se=n(2282);const ye=100;function Oe(e,t,a,o){if(t.independent)return[];const d=a.reasons.length===0,s=[a.harmed,a.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,r)=>{if(i.length<2)return[];const u=new Set(
je(i,(0,T.Rb)(o)??0,d?1:-1));if((0,T.Rb)(o)===null)for(const l of s)i.includes(l)&&u.add(l);return[...u].map(({template:l})=>({grouping:r,template:l})).filter(l=>xe(Me(e,t,l),o)!==d)})}function Me(e,t,a){return t.groupings.length>1?(0,se.N)(
e,a):{...t,groupings:[t.groupings[0].filter(({template:o})=>o!==a.template)]}}function xe(e,t){const a=Math.min(t.resamples,Math.round(ye/(0,Ee.Cj)(t.confidence))),o=(0,T.S4)(e,{...t,resamples:a}),{lower:d,upper:s}=o.reduction;return(Math.min(
Math.abs(d-((0,T.Rb)(t)??0)),Math.abs(s))>(s-d)/5&&e.groupings.length===1?o:(0,T.S4)(e,t)).reasons.length===0}function je(e,t,a){const o=(0,ne.eq)(e);return[s=>s.sum-t*s.prompts,s=>-(0,ne.oT)({fixed:o.fixed-s.fixed,broken:o.broken-s.broken,
prompts:o.prompts-s.prompts},t)].map(s=>e.reduce((i,r)=>a*(s(r)-s(i))>0?r:i))}var Ae=n(8457);const Se=["includes-zero","below-min-reduction","margin-not-cleared"];function Te({reasons:e,reduction:t,prompts:a,templates:o,baselineRate:d},s){const i=(0,T.
Rb)(s);if(i===null||e.includes("worse")||!e.some(R=>Se.includes(R)))return null;const r=(0,Ae.zK)(t.estimate-t.lower,s.confidence),u=t.estimate-i>=r/4?t.estimate:i+r/2,l=i<0?0:Math.min(u,d);if(l<=i||r===0)return null;const y=Math.ceil(o*Math.
max(1,(r/(l-i))**2));return{detectable:i+r,target:l,templates:y,prompts:Math.ceil(y*a/o)}}var De=n(356);const Ne=20;function Ce({facts:e,fingerprint:t}){const a=(s,i)=>[...s].filter(Boolean).sort().slice(0,Ne).map(r=>(0,De.W)(r,i)),o=a(e.defended.
fingerprints,"id"),d=[];return t!==null&&[...e.defended.fingerprints].some(s=>s!==t)&&d.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&d.push("model-changed"),{reasons:d,models:{baseline:a(e.baseline.models,"mo\
del"),defended:a(e.defended.models,"model")},fingerprints:{expected:t,found:o}}}var oe=n(1002);const Pe=["stale-outcomes","model-changed","worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared","no-template-im\
proved","missing-outcomes","below-planned-n","no-plan"];function Fe(e,t,a,o,d){const s=[];return{groupings:e.groupings.map(({field:r,names:u},l)=>{const y=(A,W)=>W.sum-A.sum||W.defended-A.defended||W.prompts-A.prompts||(u[A.template]<u[W.template]?
-1:1),R=t.groupings[l].toSorted(y).map((A,W)=>{const V=d?u[A.template]:`template ${l>0?`${l+1}.`:""}${W+1}`;o.some(re=>re.grouping===l&&re.template===A.template)&&s.push(V);const{prompts:_,baseline:ee,defended:X,better:Y,worse:we}=A,de=a.harmed.
has(A)?"worse":a.improved.has(A)?"improved":null;return{name:V,prompts:_,baseline:ee,defended:X,fixed:Y,broken:we,significant:de}}),{lower:G,upper:k}=a.byGrouping[l];return{field:r,lower:G,upper:k,templates:R}}),pivotal:s}}const Be=40;function Ie(e,t){
const{name:a,pairs:o,showTemplates:d}=e,s=(0,se.N)(o.complete),[i]=s.groupings,r=(0,K.bC)(i),u=(0,K.tB)(i),l=(0,T.S4)(s,t),y=o.worstCase&&(0,T.S4)((0,se.N)(o.worstCase),t),R=Ce(e),G=new Set([...l.reasons,...R.reasons]);l.reasons.length===0&&
y&&y.reasons.length>0&&G.add("missing-outcomes"),t.plannedN===void 0&&G.add("no-plan"),(r<(t.plannedN??0)||u<(t.plannedTemplates??0))&&G.add("below-planned-n");const k=Pe.filter(Y=>G.has(Y)),{reduction:A}=l,W=(0,oe.MK)(s,"baseline",t.confidence),
V=s.independent?1:Math.max(...s.groupings.map(be.Bn)),_=Oe(o.complete,s,l,t),ee=l.byGrouping.map(({lower:Y})=>Y),X=ee.indexOf(Math.min(...ee));return{name:a,kind:t.kind,rule:t.require,passed:k.length===0,finding:(0,T.hD)(A),reasons:k,prompts:r,
templates:u,plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:o.incomplete,dropped:o.dropped,baseline:W,defended:(0,oe.MK)(s,"defended",t.confidence),reduction:A,relativeReduction:W.rate>0?A.estimate/W.rate:null,
worstCase:y?.reduction??null,naive:(0,ne.B9)((0,ne.eq)(i),t.confidence),fixed:(0,K.X5)(i,Y=>Y.better),broken:(0,K.X5)(i,Y=>Y.worse),harm:l.harm,designEffect:V,effectiveN:r/V,outlook:Te({reasons:k,reduction:A,prompts:r,templates:u,baselineRate:W.
rate},t),repeated:o.repeated,trials:(0,oe.oA)(o,t.confidence),...Fe(o,s,l,_,d),resampling:{enumerated:t.method==="wild"&&(0,$e.H)((0,K.tB)(s.groupings[X]),t.resamples),histogram:ve(l.byGrouping[X].values,Be)},models:R.models,fingerprints:R.
fingerprints,settings:t}}var te=n(61),Re=n(6458),We=n(9269),ae=n(9433),q=n(4956),Ue=n(6446),Le=n(5335),He=n(4198),ue=n(1889);function fe(e,t){return{...(0,q.zc)(e,t),template:["none"]}}async function le(e,t){return e?(0,oe.mQ)((0,se.N)((await(0,q.
U1)(e,t)).complete),"baseline"):null}function me(e){return t=>{if(t instanceof h.d)return e;throw t}}async function ze(e,t){const a=await e.changedFiles?.()??[],o=[];for(const{name:d,settings:s}of t.suites)for(const i of["baseline","defende\
d"]){const r=s[i];if(r===void 0||!a.some(await(0,w.jN)([r])))continue;const u=fe(i,s),l=await e.head(),y=await(0,te.l)(e.files,r)??(l?await(0,te.l)(await e.at(l),r):void 0),R=await le(await(0,te.l)(await e.base(),r),u).catch(me(null));o.push(
{suite:d,path:r,before:R,after:await le(y,u)})}return o}async function Ge(e,t,a){if(!e.changedFiles||(0,q.kW)(t)!==void 0)return null;const o=await e.changedFiles();if(o&&!o.some(await(0,w.jN)([a.pattern])))return null;const d=await(0,te.l)(
await e.base(),a.pattern),s={before:null,dropped:0};if(!d)return o?s:null;const i=fe("baseline",t);return(async()=>{const[u,l]=[await(0,ue.readArm)(d,i),await(0,ue.readArm)(a,i)];return u.input.sha256===l.input.sha256?null:{before:await le(
d,i),dropped:(0,He.S)((0,Le.f)([u.rows,l.rows]))}})().catch(me(s))}async function ke(e,t){if(!t||!e.changedFiles)return null;const a=await e.changedFiles();if(a===null)return{applies:!0,because:"unlisted",unmatched:[]};const o=await(0,w.jN)(
t),d=u=>t.some(l=>(0,w.ON)(l).startsWith(`${u}/`));if(a.some(u=>o(u)||d(u)))return{applies:!0,because:"touched",unmatched:[]};const s=t.filter(u=>!u.startsWith("!")),i=[];for(const u of s)(await e.files.list([u])).length>0||(await(await e.base()).
list([u])).length>0||i.push(u);const r=i.length===s.length;return{applies:r,because:r?"no-such-files":"untouched",unmatched:i}}async function Ke({change:e,plan:{written:t,record:a},overrides:o,progress:d}){const s=(0,ae.yY)(t,o),r={base:e.changedFiles!==
void 0||s.suites.some(({settings:k})=>(0,q.kW)(k)==="base")?(await e.base()).commit:null,head:await e.head()},u=await ke(e,s.defencePaths),l=k=>{const A=(0,O.B)({plan:a,commits:r,scope:u,...k});return{...A,command:(0,Ue.Fw)(A,o,e.changedFiles!==
void 0)}};if(u?.applies===!1)return l({outcomeEdits:await ze(e,s)});const y=s.labels?J(s.labels,await e.labels()):null,R=(0,We.O)(async()=>s.defencePaths?(0,Re.a)(e.tracked,(0,ae.CZ)(t,o)):null),G=[];for(const{name:k,settings:A}of s.suites){
const W=y&&A.kind==="attack"?{...A,require:y.rule}:A,V=await(0,te.P)(e.files,W.defended),_=await(0,q.Xn)(e,W),{pairs:ee,facts:X,inputs:Y}=await(0,q.$T)({baseline:_,defended:V},W,d),de=[X.baseline,X.defended].some(({fingerprints:_e})=>[..._e].
some(Boolean))?await R():null,re=Ie({name:k,pairs:ee,facts:X,fingerprint:de,showTemplates:s.showTemplates},W);G.push({...re,settings:W,inputs:Y,baselineEdit:await Ge(e,W,_)})}return l({suites:G,label:y,detector:B(G,s.prevalence)})}var pe=n(
2543),Ye=n(9908),ce=n(4456),Q=n(377),he=n(9342);const Ze={".txt":"text",".json":"json",".md":"markdown",".html":"html",".xml":"junit"},Qe={usage:"asr-gate check [flags]",about:"Compares outcomes with and without a change. Exits 0 if it pass\
es, 1 if it fails and 2 if it cannot be judged. Flags override the plan file.",examples:["asr-gate check --baseline before.csv --defended after.csv --planned-n 900","asr-gate check --defended 'shards/*.jsonl' --baseline before.jsonl --plann\
ed-n 900 --output report.html","asr-gate check --base origin/main --plan-ref base   # as the Action would judge this branch"],flags:{...ce.ku,plan:ce.VI,planRef:{...Q.Qq,about:"Reads the plan at this commit, as the Action does. `base` means\
 the base commit."},base:{...Q.Qq,about:"Judges the working tree as a pull request into this commit, so that `defence-paths` decide whether the gate applies."},label:{...(0,Q.c3)(Q.Qq),about:"A label of the pull request, for the plan's `lab\
els`."},format:{...(0,Q.yL)("text","json","markdown","html","junit"),about:"What to print: `text` (the default), `json`, `markdown`, `html` or `junit`."},output:{...(0,Q.c3)(Q.Qq),about:"Also writes a report to this file: `.json`, `.md`, `.\
html`, `.xml` (JUnit) or `.txt`. May be repeated."},details:{...Q.GX,about:"Adds rates, templates and how the files were read to the text report."}},async run(e){const{format:t="text",output:a=[],details:o=!1}=e,d=a.map(y=>({path:y,format:Ve(
y)})),s=(0,Ye.Up)(ce.ku,e),i=(0,b.WW)(e.base,e.label??[]),r=Xe(i,e),{written:u}=await r.catch(()=>({written:ae.mc}));await Je(a,(0,ae.F4)(u,s));const l=await r.then(y=>(0,he.E0)(R=>Ke({change:i,plan:y,overrides:s,progress:R}))).catch(y=>(0,O.
B)({error:(0,h.W)(y)}));for(const y of d)qe(y.path,await ge(l,y.format,p.L5,!0));return l.error!==null&&process.stderr.write(`Error: ${l.error}
`),(l.error===null||t!=="text")&&process.stdout.write(await ge(l,t,(0,he.Fo)(),o)),l.error!==null?2:l.passed?0:1}};async function Xe(e,{plan:t,planRef:a}){return a===void 0?(0,pe.Y)(e.files,t):(0,pe.B)(await(a==="base"?e.base():e.at(a)),e,t)}
async function Je(e,t){for(const a of e.filter(o=>w.ES.test(o)))if((await(0,w.jN)(t))((0,w.ON)(a)))throw new h.d(`\`--output\` would put a report among the outcome files, at ${(0,v.hD)(a)}. Choose another path.`)}function Ve(e){const t=Ze[(0,D.
extname)(e).toLowerCase()];if(!t)throw new h.d(`\`--output\` cannot tell a format from ${(0,v.hD)(e)}. End it with .json, .md, .html, .xml or .txt.`);return t}function qe(e,t){try{(0,N.mkdirSync)((0,D.dirname)(e),{recursive:!0}),(0,N.writeFileSync)(
e,t)}catch(a){throw new h.d(`${(0,v.hD)(e)} cannot be written (${a.code}). Choose another path for \`--output\`.`)}}async function ge(e,t,a,o){switch(t){case"text":return(0,p.S5)(e,a,o);case"json":return(0,g.h)(e);case"markdown":return z(e);case"\
junit":return S(e);case"html":return(await n.e(176).then(n.bind(n,9176))).renderHtml(e)}}}),6209:((Z,I,n)=>{n.d(I,{M:()=>D});const N={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function D(O){return O.replace(/[&<>"]/g,h=>N[h])}}),6458:((Z,I,n)=>{
n.d(I,{a:()=>O});var N=n(7598),D=n(3024);async function O(v,g){const $=[];for(const C of await v.list(g)){const M=await v.fetch(C);M!==void 0&&$.push(`${C.normalize()}\0${await h(M)}
`)}return $.length===0?null:(0,N.createHash)("sha256").update($.sort().join("")).digest("hex").slice(0,16)}async function h(v){const g=(0,N.createHash)("sha256");let $="";for await(const C of(0,D.createReadStream)(v,"latin1")){const M=($+C).
replaceAll(`\r
`,`
`);$=M.endsWith("\r")?"\r":"",g.update($?M.slice(0,-1):M,"latin1")}return g.update($).digest("hex")}}),9996:((Z,I,n)=>{n.d(I,{$Y:()=>m,WW:()=>w,O:()=>E});var N=n(1421),D=n(3024),O=n(2470),h=n(1705),v=n(9269),g=n(2842),$=n(8161),C=n(6760);let M,
U=0;function x(){if(M===void 0){const c=(0,D.mkdtempSync)((0,C.join)((0,$.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,D.rmSync)(c,{recursive:!0,force:!0})),M=c}return(0,C.join)(M,String(U++))}var S=n(1995);const P=["origin/HEAD","origi\
n/main","origin/master","main","master"];function m(...c){const{status:j,stdout:B}=(0,N.spawnSync)("git",c,{encoding:"utf8",maxBuffer:536870912});return j===0?B.replace(/\n$/,""):void 0}function F(c){return c?.split("\0").filter(Boolean)}function H(c){
return m("rev-parse","--verify","--quiet","--end-of-options",`${c}^{commit}`)}function z(c){return c.map((0,g.ux)(m("rev-parse","--show-prefix")??"").fromRoot)}function f(){return z(F(m("diff","-z","--name-only","--no-renames","--no-relativ\
e","HEAD","--"))??[])}const E={...S.G,async list(c){const j=F(m("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!j)return S.G.list(c);const B=await(0,g.jN)(c),L=F(m("ls-files","-z","--recurse-submodules","--",":/"))??
[];return[...new Set([...j,...L])].filter(B)}};function p(c){const j=H(c);if(j===void 0)throw new O.d(`git cannot find the commit ${(0,h.hD)(c)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const B=()=>new O.
d(`git cannot read the commit ${(0,h.hD)(j)}. Fetch it again.`),L=(0,v.O)(async()=>{const T=F(m("ls-tree","-r","-z","--full-tree","--name-only",j));if(!T)throw B();return new Set(z(T))});return{commit:j,list:async T=>[...await L()].filter(await(0,g.
jN)(T)),async fetch(T){if(!(await L()).has(T))return;const J=x(),K=(0,D.openSync)(J,"w"),{status:ie}=(0,N.spawnSync)("git",["cat-file","blob",`${j}:./${T}`],{stdio:["ignore",K,"ignore"]});if((0,D.closeSync)(K),ie!==0)throw B();return J}}}function b(){
const c=[...(m("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(T=>T[1]);if(c.length>1&&m("symbolic-ref","--quiet","HEAD")===void 0)return c[0];const j=P.find(H),B=j&&m("merge-base","HEAD",j);if(!B)throw new O.d("There is no base commit to read from. Name the basel\
ine file with `--baseline`, or the commit with `--base`.");return B===H("HEAD")&&c.length>0&&m("diff","--quiet","HEAD")!==void 0?c[0]:B}function w(c,j){const B=(0,v.O)(async()=>p(c??b())),L=(0,v.O)(async()=>{const T=m("merge-base","HEAD",(await B()).
commit),J=T?F(m("diff","-z","--name-only","--no-renames","--no-relative",T,"--")):void 0,K=F(m("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return J&&K?z([...J,...K]):null});return{files:S.G,tracked:E,base:B,at:async T=>p(
T),head:async()=>H("HEAD")??null,changedFiles:c===void 0?void 0:L,labels:async()=>j}}}),9269:((Z,I,n)=>{n.d(I,{O:()=>N});function N(D){let O;return()=>(O??=D(),O)}}),6446:((Z,I,n)=>{n.d(I,{Fw:()=>v,r7:()=>O});var N=n(9908),D=n(4456);function O(g){
return/^[\w%+,./:=@-]+$/.test(g)?g:`'${g.replaceAll("'","'\\''")}'`}function h(g){return Object.entries(g).filter(([,$])=>$!=null).flatMap(([$,C])=>(0,N.qt)(C).map(M=>`--${(0,N.i9)($)}${M.startsWith("-")?"=":" "}${O(M)}`)).join(" ")}function v({
plan:g,commits:$,label:C,suites:M},U,x){const[S,...P]=new Set(M.map(z=>z.inputs.baseline.commit)),m=S&&P.length===0&&!(x&&S===$.base),F=(0,N.Up)(D.ku,m?{...U,baselineRef:S}:U),H={plan:g?.path??"none",planRef:g?.commit,base:x?$.base:null,label:C?.
name};return`asr-gate check ${h({...H,...F})}`}}),2543:((Z,I,n)=>{n.d(I,{B:()=>U,Y:()=>M});var N=n(1455),D=n(2470),O=n(9222),h=n(2842),v=n(9433),g=n(4456);const $={written:v.mc,record:null};async function C(x,S){const P=await x.fetch((0,h.ON)(
S));if(P===void 0)return;const{parsePlan:m}=await Promise.all([n.e(815),n.e(667)]).then(n.bind(n,9667));return m(await(0,N.readFile)(P,"utf8"),(0,O.Z)(S,x.commit))}async function M(x,S){if(S==="none")return $;const P=S??g.gv,m=await C(x,P);
if(m)return{written:m,record:{path:P,commit:x.commit,firstAdoption:!1,edits:[],deleted:!1}};if(S===void 0)return $;throw new D.d(`There is no plan file at ${(0,O.Z)(P,x.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}async function U(x,S,P){
const m=P===void 0||P==="none"?g.gv:P,F=await C(x,m);if(P==="none"?F:!F&&m!==g.gv&&await C(x,g.gv))throw new D.d(`The base commit has the plan \`${g.gv}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its fi\
le first.`);if(!F){const b=await M(S.files,P);return{...b,record:b.record&&{...b.record,firstAdoption:!0}}}const z={path:m,commit:x.commit,firstAdoption:!1,edits:[],deleted:!1},f=await C(S.files,m);f&&(0,v.yY)(f,{defended:"from the workflow"});
const E=f?(0,v.yx)(F,f):[];if(f&&E.length===0)return{written:F,record:z};const p=(await S.changedFiles?.())?.includes((0,h.ON)(m))??!0;return{written:F,record:p?{...z,edits:E,deleted:!f}:z}}}),9433:((Z,I,n)=>{n.d(I,{mc:()=>$,CZ:()=>z,yx:()=>P,
F4:()=>H,yY:()=>U});var N=n(2470),D=n(1705),O=n(1428),h=n(9908),v=n(4456);function g(f){const E=f.kind==="benign"?"no-regression":"improvement",p=(0,h.Up)(v.yG,{...v.zY,require:E,...f});if(p.require==="non-inferiority"&&p.margin===void 0)throw new N.
d("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,O.Sp)(p.resamples+1,p.confidence)<10)throw new N.d("There are too few `resamples` to find the bounds at this `confidence`. Raise `resa\
mples`.");return p}const $={top:{}};function C(f){return f==="benign"?"ordinary-requests":"attacks"}function M({top:f,suites:E},p={}){if(!E){const b={...f,...p};return[[C(b.kind),b]]}return Object.entries(E).map(([b,w])=>{const{require:c,...j}={
...f,...p},L=c!==void 0&&(w.kind!=="benign"||f.kind==="benign")?p.require??w.require??c:w.require;return[b,(0,h.Up)(v.ku,{...j,...w,...p,require:L})]})}function U(f,E){const p=(0,h.Up)(v.G0,{...v.zY,...f.top,...E}),b=M(f,E).map(([w,c])=>{if(c.
defended===void 0){const L=f.suites?`Suite ${(0,D.hD)(w)} has no \`defended\``:"Nothing to check";throw new N.d(`${L}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const j=g(c);if(j.kind==="attack")for(const L of Object.
values(p.labels??{}))g({...j,require:L});const B=c.baseline??(c.baselineWhere&&!c.baselineRef?c.defended:void 0);return{name:w,settings:(0,h.Up)(v.nM,{...c,...j,baseline:B})}});return{...p,suites:b}}const x=null;function S(f,E){for(const[p,
b]of M(f)){const w={...DEFAULTS,...b,...completeGateSettings(b)};for(const[c]of entriesOf(SETTINGS_SCHEMA)){if(E[c]===void 0||F(E[c])===F(w[c]))continue;const j=b.defended===void 0&&(c==="baseline"||c==="baselineRef");if(b[c]===void 0&&(x.includes(
c)||j))continue;const B=w[c]===void 0?"leaves it unset":`gives ${quote(F(w[c])??"")}`;throw new InputError(`The input ${quote(`${kebab(c)}: ${F(E[c])}`)} contradicts the plan, which ${B} for suite ${quote(p)}. Remove the input, and make the\
 change in the plan file.`)}}}function P(f,E){const[p,b]=[m(f),m(E)];return[...new Set([...p.keys(),...b.keys()])].map(w=>({setting:w,from:p.get(w)??null,to:b.get(w)??null})).filter(w=>w.from!==w.to)}function m({top:f,suites:E={}}){const p=(b,w)=>Object.
entries(w).map(([c,j])=>[b+(0,h.i9)(c),F(j)]);return new Map([...p("",f),...Object.entries(E).flatMap(([b,w])=>p(`suites.${b}.`,w))])}function F(f){return f===void 0?void 0:(0,h.qt)(f).join(", ")}function H(f,E){return M(f,E).flatMap(([,{baseline:p,
defended:b}])=>[p??[],b??[]].flat())}function z(f,E){const p=H(f,E).map(b=>`!${b}`);return[...E.defencePaths??f.top.defencePaths??[],...p]}}),8521:((Z,I,n)=>{n.d(I,{g:()=>N});function N(D,O,h){const v=(S,P)=>S*D+P*(1-D),g=(S,P)=>S*D/v(S,P),
{lower:$=O.rate,upper:C=O.rate}=O,{lower:M=h.rate,upper:U=h.rate}=h,x=O.lower!==void 0||h.lower!==void 0;return{prevalence:D,precision:h.rate===0?null:g(O.rate,h.rate),precisionInterval:x?{lower:g($,U),upper:C===0?0:g(C,M)}:null,alertsPer10k:1e4*
v(O.rate,h.rate),alertsInterval:x?{lower:1e4*v($,M),upper:1e4*v(C,U)}:null}}})};
