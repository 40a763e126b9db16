"use strict";exports.id=111,exports.ids=[111],exports.modules={1111:((Z,R,n)=>{n.r(R),n.d(R,{check:()=>Qe});var N=n(3024),D=n(6760),O=n(6580),m=n(2470),$=n(1705),v=n(7912),y=n(4902),C=n(7187),M=n(6209),W=n(4041);const x=e=>(0,M.M)((0,C.pj)(e));function S(e){
const{suites:t,status:a}=e,{headline:o,finding:d,warnings:s}=(0,y.Z)(e),i=a==="error"?"error":"skipped",r=t.length>0?t.map(P):[p("gate",`<${i} message="${x(o)}">${x(d)}</${i}>`)],w=t.filter(I=>!I.passed).length,l=`name="asr-gate" tests="${r.
length}" failures="${w}" errors="${+(a==="error")}" skipped="${+(a==="not-applicable")}"`,u=s.length>0?[`    <system-out>${s.map(x).join(`
`)}</system-out>`]:[];return['<?xml version="1.0" encoding="UTF-8"?>',`<testsuites ${l}>`,`  <testsuite ${l}>`,...r,...u,"  </testsuite>","</testsuites>",""].join(`
`)}function P(e){const t=x((0,W.hD)(e));if(e.passed)return p(e.name,`<system-out>${x((0,W.gD)(e))}. ${t}</system-out>`);const a=e.reasons.map(o=>x(`${(0,W.dY)(e,o)}. ${(0,W.B6)(e,o)}`));return p(e.name,`<failure type="${e.reasons.join(" ")}\
" message="${x((0,W.gD)(e))}">${[t,...a].join(`
`)}</failure>`)}function p(e,t){return`    <testcase classname="asr-gate" name="${(0,M.M)((0,$.VP)(e))}">
      ${t}
    </testcase>`}const F={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},U="_Some details were left out to fit. The JSON result has them all._";function H(e,t=Number.POSITIVE_INFINITY){const{mark:a,headline:o,finding:d,action:s,
warnings:i,overview:r,sections:w}=(0,y.Z)(e),l=`### ${F[a]} ${o}
${d}\\
${s}`,u=[...i.map(A=>`> \u26A0\uFE0F ${A}`),...r.map(E),...w.map(f)],I=`${[l,...u].join(`

`)}
`;if(I.length<=t)return I;let G=t-l.length-U.length-3;const k=u.filter(A=>A.length+2>G?!1:(G-=A.length+2,!0));return`${[l,...k,U].join(`

`)}
`}function f({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(E).join(`

`)}

</details>`}function E(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:a,marks:o}=e,d=o?a.map(([i,...r],w)=>[`${F[o[w]]}\xA0${i}`,...r]):a,s=i=>`| ${i.map(r=>r.replaceAll("|","\\|")).join(" | ")} |`;return[t,t.map(()=>"---"),...d].map(s).join(`
`)}}}var h=n(4913),b=n(9996),g=n(2842),c=n(8521),j=n(3145);function B(e,t){const a=e.filter(r=>r.kind==="attack"),o=e.filter(r=>r.kind==="benign");if(a.length===0||o.length===0)return null;const{confidence:d}=a[0].settings,s=L(a,r=>r.prompts-
r.defended.successes,d),i=L(o,r=>r.defended.successes,d);return{tpr:s,fpr:i,rows:t.map(r=>(0,c.g)(r,s,i))}}function L(e,t,a){const o=r=>e.reduce((w,l)=>w+r(l),0),d=o(t),s=o(r=>r.prompts),i=s**2/o(r=>r.prompts**2/r.defended.effectiveN);return{
count:d,of:s,rate:d/s,...(0,j.Y)(d/s,i,a)}}var T=n(1665);function J(e,t){const a=Object.entries(e).filter(([s])=>t.some(i=>i.toLowerCase()===s.toLowerCase())).sort(([,s],[,i])=>T.B9.indexOf(s)-T.B9.indexOf(i));if(a.length===0)return null;const[
[o,d]]=a;return{name:o,rule:d,overruled:a.filter(([,s])=>s!==d).map(([s])=>s)}}var K=n(6670);const ie=1e4;function we(e,t){const a=Math.ceil(e.length/ie),o=new Float64Array(Math.ceil(e.length/a));for(let r=0;r<o.length;r++)o[r]=e[r*a];const[
d,s]=[Math.min(...o),Math.max(...o)];if(d===s)return{from:d,to:s,counts:[o.length]};const i=new Array(t).fill(0);for(const r of o)i[Math.min(t-1,Math.floor(t*(r-d)/(s-d)))]++;return{from:d,to:s,counts:i}}var ve=n(576),ne=n(1504),$e=n(6933),
be=n(1428),se=n(2282);const ye=100;function Ee(e,t,a,o){if(t.independent)return[];const d=a.reasons.length===0,s=[a.harmed,a.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,r)=>{if(i.length<2)return[];const w=new Set(
xe(i,(0,T.Rb)(o)??0,d?1:-1));if((0,T.Rb)(o)===null)for(const l of s)i.includes(l)&&w.add(l);return[...w].map(({template:l})=>({grouping:r,template:l})).filter(l=>Me(Oe(e,t,l),o)!==d)})}function Oe(e,t,a){return t.groupings.length>1?(0,se.N)(
e,a):{...t,groupings:[t.groupings[0].filter(({template:o})=>o!==a.template)]}}function Me(e,t){const a=Math.min(t.resamples,Math.round(ye/(0,be.Cj)(t.confidence))),o=(0,T.S4)(e,{...t,resamples:a}),{lower:d,upper:s}=o.reduction;return(Math.min(
Math.abs(d-((0,T.Rb)(t)??0)),Math.abs(s))>(s-d)/5&&e.groupings.length===1?o:(0,T.S4)(e,t)).reasons.length===0}function xe(e,t,a){const o=(0,ne.eq)(e);return[s=>s.sum-t*s.prompts,s=>-(0,ne.oT)({fixed:o.fixed-s.fixed,broken:o.broken-s.broken,
prompts:o.prompts-s.prompts},t)].map(s=>e.reduce((i,r)=>a*(s(r)-s(i))>0?r:i))}var je=n(8457);const Ae=["includes-zero","below-min-reduction","margin-not-cleared"];function Se({reasons:e,reduction:t,prompts:a,templates:o,baselineRate:d},s){const i=(0,T.
Rb)(s);if(i===null||e.includes("worse")||!e.some(I=>Ae.includes(I)))return null;const r=(0,je.zK)(t.estimate-t.lower,s.confidence),w=t.estimate-i>=r/4?t.estimate:i+r/2,l=i<0?0:Math.min(w,d);if(l<=i||r===0)return null;const u=Math.ceil(o*Math.
max(1,(r/(l-i))**2));return{detectable:i+r,target:l,templates:u,prompts:Math.ceil(u*a/o)}}var Te=n(356);const De=20;function Ne({facts:e,fingerprint:t}){const a=(s,i)=>[...s].filter(Boolean).sort().slice(0,De).map(r=>(0,Te.W)(r,i)),o=a(e.defended.
fingerprints,"id"),d=[];return t!==null&&[...e.defended.fingerprints].some(s=>s!==t)&&d.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&d.push("model-changed"),{reasons:d,models:{baseline:a(e.baseline.models,"mo\
del"),defended:a(e.defended.models,"model")},fingerprints:{expected:t,found:o}}}var oe=n(1002);const Ce=["stale-outcomes","model-changed","worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared","no-template-im\
proved","missing-outcomes","below-planned-n","no-plan"];function Pe(e,t,a,o,d){const s=[];return{groupings:e.groupings.map(({field:r,names:w},l)=>{const u=(A,z)=>z.sum-A.sum||z.defended-A.defended||z.prompts-A.prompts||(w[A.template]<w[z.template]?
-1:1),I=t.groupings[l].toSorted(u).map((A,z)=>{const V=d?w[A.template]:`template ${l>0?`${l+1}.`:""}${z+1}`;o.some(re=>re.grouping===l&&re.template===A.template)&&s.push(V);const{prompts:_,baseline:ee,defended:X,better:Y,worse:ge}=A,de=a.harmed.
has(A)?"worse":a.improved.has(A)?"improved":null;return{name:V,prompts:_,baseline:ee,defended:X,fixed:Y,broken:ge,significant:de}}),{lower:G,upper:k}=a.byGrouping[l];return{field:r,lower:G,upper:k,templates:I}}),pivotal:s}}const Fe=40;function Be(e,t){
const{name:a,pairs:o,showTemplates:d}=e,s=(0,se.N)(o.complete),[i]=s.groupings,r=(0,K.bC)(i),w=(0,K.tB)(i),l=(0,T.S4)(s,t),u=o.worstCase&&(0,T.S4)((0,se.N)(o.worstCase),t),I=Ne(e),G=new Set([...l.reasons,...I.reasons]);l.reasons.length===0&&
u&&u.reasons.length>0&&G.add("missing-outcomes"),t.plannedN===void 0&&G.add("no-plan"),(r<(t.plannedN??0)||w<(t.plannedTemplates??0))&&G.add("below-planned-n");const k=Ce.filter(Y=>G.has(Y)),{reduction:A}=l,z=(0,oe.MK)(s,"baseline",t.confidence),
V=s.independent?1:Math.max(...s.groupings.map(ve.Bn)),_=Ee(o.complete,s,l,t),ee=l.byGrouping.map(({lower:Y})=>Y),X=ee.indexOf(Math.min(...ee));return{name:a,kind:t.kind,rule:t.require,passed:k.length===0,finding:(0,T.hD)(A),reasons:k,prompts:r,
templates:w,plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:o.incomplete,dropped:o.dropped,baseline:z,defended:(0,oe.MK)(s,"defended",t.confidence),reduction:A,relativeReduction:z.rate>0?A.estimate/z.rate:null,
worstCase:u?.reduction??null,naive:(0,ne.B9)((0,ne.eq)(i),t.confidence),fixed:(0,K.X5)(i,Y=>Y.better),broken:(0,K.X5)(i,Y=>Y.worse),harm:l.harm,designEffect:V,effectiveN:r/V,outlook:Se({reasons:k,reduction:A,prompts:r,templates:w,baselineRate:z.
rate},t),repeated:o.repeated,trials:(0,oe.oA)(o,t.confidence),...Pe(o,s,l,_,d),resampling:{enumerated:t.method==="wild"&&(0,$e.H)((0,K.tB)(s.groupings[X]),t.resamples),histogram:we(l.byGrouping[X].values,Fe)},models:I.models,fingerprints:I.
fingerprints,settings:t}}var te=n(61),Ie=n(6458),Re=n(9269),ae=n(9433),q=n(4956),ze=n(6446),We=n(5335),Le=n(4198),ue=n(1889);function fe(e,t){return{...(0,q.zc)(e,t),template:["none"]}}async function le(e,t){return e?(0,oe.mQ)((0,se.N)((await(0,q.
U1)(e,t)).complete),"baseline"):null}async function Ue(e,t){const a=await e.changedFiles?.()??[],o=[];for(const{name:d,settings:s}of t.suites)for(const i of["baseline","defended"]){const r=s[i];if(r===void 0||!a.some(await(0,g.jN)([r])))continue;
const w=fe(i,s),l=await e.head(),u=await(0,te.l)(e.files,r)??(l?await(0,te.l)(await e.at(l),r):void 0),I=await le(await(0,te.l)(await e.base(),r),w).catch((0,m.Mh)(null));o.push({suite:d,path:r,before:I,after:await le(u,w)})}return o}async function He(e,t,a){
if(!e.changedFiles||(0,q.kW)(t)!==void 0)return null;const o=await e.changedFiles();if(o&&!o.some(await(0,g.jN)([a.pattern])))return null;const d=await(0,te.l)(await e.base(),a.pattern),s={before:null,dropped:0};if(!d)return o?s:null;const i=fe(
"baseline",t);return(async()=>{const[w,l]=[await(0,ue.readArm)(d,i),await(0,ue.readArm)(a,i)];return w.input.sha256===l.input.sha256?null:{before:await le(d,i),dropped:(0,Le.S)((0,We.f)([w.rows,l.rows]))}})().catch((0,m.Mh)(s))}async function Ge(e,t,a){
if(!t||!e.changedFiles)return null;const o=await e.changedFiles();if(o===null)return{applies:!0,because:"unlisted",unmatched:[]};const d=await(0,g.jN)(t),s=u=>t.some(I=>(0,g.ON)(I).startsWith(`${u}/`));if(o.some(u=>d(u)||s(u)))return{applies:!0,
because:"touched",unmatched:[]};const i=t.filter(u=>!u.startsWith("!")),r=[];for(const u of i)await ke(e,u)||r.push(u);const w=a!==void 0&&o.length===1&&o[0]===(0,g.ON)(a),l=r.length===i.length&&!w;return{applies:l,because:l?"no-such-files":
"untouched",unmatched:r}}async function ke(e,t){return(await e.files.list([t])).length>0?!0:(await(await e.base()).list([t]).catch((0,m.Mh)([]))).length>0}async function Ke({change:e,plan:{written:t,record:a},overrides:o,progress:d}){const s=(0,ae.
yY)(t,o),r={base:e.changedFiles!==void 0||s.suites.some(({settings:k})=>(0,q.kW)(k)==="base")?(await e.base()).commit:null,head:await e.head()},w=await Ge(e,s.defencePaths,a?.path),l=k=>{const A=(0,O.B)({plan:a,commits:r,scope:w,...k});return{
...A,command:(0,ze.Fw)(A,o,e.changedFiles!==void 0)}};if(w?.applies===!1)return l({outcomeEdits:await Ue(e,s)});const u=s.labels?J(s.labels,await e.labels()):null,I=(0,Re.O)(async()=>s.defencePaths?(0,Ie.a)(e.tracked,(0,ae.CZ)(t,o)):null),G=[];
for(const{name:k,settings:A}of s.suites){const z=u&&A.kind==="attack"?{...A,require:u.rule}:A,V=await(0,te.P)(e.files,z.defended),_=await(0,q.Xn)(e,z),{pairs:ee,facts:X,inputs:Y}=await(0,q.$T)({baseline:_,defended:V},z,d),de=[X.baseline,X.defended].
some(({fingerprints:_e})=>[..._e].some(Boolean))?await I():null,re=Be({name:k,pairs:ee,facts:X,fingerprint:de,showTemplates:s.showTemplates},z);G.push({...re,settings:z,inputs:Y,baselineEdit:await He(e,z,_)})}return l({suites:G,label:u,detector:B(
G,s.prevalence)})}var me=n(2543),Ye=n(9908),ce=n(4456),Q=n(377),pe=n(9342);const Ze={".txt":"text",".json":"json",".md":"markdown",".html":"html",".xml":"junit"},Qe={usage:"asr-gate check [flags]",about:"Compares outcomes with and without a\
 change. Exits 0 if it passes, 1 if it fails and 2 if it cannot be judged. Flags override the plan file.",examples:["asr-gate check --baseline before.csv --defended after.csv --planned-n 900","asr-gate check --defended 'shards/*.jsonl' --ba\
seline before.jsonl --planned-n 900 --output report.html","asr-gate check --base origin/main --plan-ref base   # as the Action would judge this branch"],flags:{...ce.ku,plan:ce.VI,planRef:{...Q.Qq,about:"Reads the plan at this commit, as th\
e Action does. `base` means the base commit."},base:{...Q.Qq,about:"Judges the working tree as a pull request into this commit, so that `defence-paths` decide whether the gate applies."},label:{...(0,Q.c3)(Q.Qq),about:"A label of the pull r\
equest, for the plan's `labels`."},format:{...(0,Q.yL)("text","json","markdown","html","junit"),about:"What to print: `text` (the default), `json`, `markdown`, `html` or `junit`."},output:{...(0,Q.c3)(Q.Qq),about:"Also writes a report to th\
is file: `.json`, `.md`, `.html`, `.xml` (JUnit) or `.txt`. May be repeated."},details:{...Q.GX,about:"Adds rates, templates and how the files were read to the text report."}},async run(e){const{format:t="text",output:a=[],details:o=!1}=e,d=a.
map(u=>({path:u,format:Ve(u)})),s=(0,Ye.Up)(ce.ku,e),i=(0,b.WW)(e.base,e.label??[]),r=Xe(i,e),{written:w}=await r.catch(()=>({written:ae.mc}));await Je(a,(0,ae.F4)(w,s));const l=await r.then(u=>(0,pe.E0)(I=>Ke({change:i,plan:u,overrides:s,progress:I}))).
catch(u=>(0,O.B)({error:(0,m.WE)(u)}));for(const u of d)qe(u.path,await he(l,u.format,h.L5,!0));return l.error!==null&&process.stderr.write(`Error: ${l.error}
`),(l.error===null||t!=="text")&&process.stdout.write(await he(l,t,(0,pe.Fo)(),o)),l.error!==null?2:l.passed?0:1}};async function Xe(e,{plan:t,planRef:a}){return a===void 0?(0,me.Y)(e.files,t):(0,me.B)(await(a==="base"?e.base():e.at(a)),e,t)}
async function Je(e,t){for(const a of e.filter(o=>g.ES.test(o)))if((await(0,g.jN)(t))((0,g.ON)(a)))throw new m.dz(`\`--output\` would put a report among the outcome files, at ${(0,$.hD)(a)}. Choose another path.`)}function Ve(e){const t=Ze[(0,D.
extname)(e).toLowerCase()];if(!t)throw new m.dz(`\`--output\` cannot tell a format from ${(0,$.hD)(e)}. End it with .json, .md, .html, .xml or .txt.`);return t}function qe(e,t){try{(0,N.mkdirSync)((0,D.dirname)(e),{recursive:!0}),(0,N.writeFileSync)(
e,t)}catch(a){throw new m.dz(`${(0,$.hD)(e)} cannot be written (${a.code}). Choose another path for \`--output\`.`)}}async function he(e,t,a,o){switch(t){case"text":return(0,h.S5)(e,a,o);case"json":return(0,v.h)(e);case"markdown":return H(e);case"\
junit":return S(e);case"html":return(await n.e(176).then(n.bind(n,9176))).renderHtml(e)}}}),6209:((Z,R,n)=>{n.d(R,{M:()=>D});const N={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function D(O){return O.replace(/[&<>"]/g,m=>N[m])}}),6458:((Z,R,n)=>{
n.d(R,{a:()=>O});var N=n(7598),D=n(3024);async function O($,v){const y=[];for(const C of await $.list(v)){const M=await $.fetch(C);M!==void 0&&y.push(`${C.normalize()}\0${await m(M)}
`)}return y.length===0?null:(0,N.createHash)("sha256").update(y.sort().join("")).digest("hex").slice(0,16)}async function m($){const v=(0,N.createHash)("sha256");let y="";for await(const C of(0,D.createReadStream)($,"latin1")){const M=(y+C).
replaceAll(`\r
`,`
`);y=M.endsWith("\r")?"\r":"",v.update(y?M.slice(0,-1):M,"latin1")}return v.update(y).digest("hex")}}),9996:((Z,R,n)=>{n.d(R,{$Y:()=>p,WW:()=>g,O:()=>E});var N=n(1421),D=n(3024),O=n(2470),m=n(1705),$=n(9269),v=n(2842),y=n(8161),C=n(6760);let M,
W=0;function x(){if(M===void 0){const c=(0,D.mkdtempSync)((0,C.join)((0,y.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,D.rmSync)(c,{recursive:!0,force:!0})),M=c}return(0,C.join)(M,String(W++))}var S=n(1995);const P=["origin/HEAD","origi\
n/main","origin/master","main","master"];function p(...c){const{status:j,stdout:B}=(0,N.spawnSync)("git",c,{encoding:"utf8",maxBuffer:536870912});return j===0?B.replace(/\n$/,""):void 0}function F(c){return c?.split("\0").filter(Boolean)}function U(c){
return p("rev-parse","--verify","--quiet","--end-of-options",`${c}^{commit}`)}function H(c){return c.map((0,v.ux)(p("rev-parse","--show-prefix")??"").fromRoot)}function f(){return H(F(p("diff","-z","--name-only","--no-renames","--no-relativ\
e","HEAD","--"))??[])}const E={...S.G,async list(c){const j=F(p("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!j)return S.G.list(c);const B=await(0,v.jN)(c),L=F(p("ls-files","-z","--recurse-submodules","--",":/"))??
[];return[...new Set([...j,...L])].filter(B)}};function h(c){const j=U(c);if(j===void 0)throw new O.dz(`git cannot find the commit ${(0,m.hD)(c)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const B=()=>new O.
dz(`git cannot read the commit ${(0,m.hD)(j)}. Fetch it again.`),L=(0,$.O)(async()=>{const T=F(p("ls-tree","-r","-z","--full-tree","--name-only",j));if(!T)throw B();return new Set(H(T))});return{commit:j,list:async T=>[...await L()].filter(
await(0,v.jN)(T)),async fetch(T){if(!(await L()).has(T))return;const J=x(),K=(0,D.openSync)(J,"w"),{status:ie}=(0,N.spawnSync)("git",["cat-file","blob",`${j}:./${T}`],{stdio:["ignore",K,"ignore"]});if((0,D.closeSync)(K),ie!==0)throw B();return J}}}
function b(){const c=[...(p("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(T=>T[1]);if(c.length>1&&p("symbolic-ref","--quiet","HEAD")===void 0)return c[0];const j=P.find(U),B=j&&p("merge-base","HEAD",j);if(!B)throw new O.dz("There is no base commit to read from. Name the base\
line file with `--baseline`, or the commit with `--base`.");return B===U("HEAD")&&c.length>0&&p("diff","--quiet","HEAD")!==void 0?c[0]:B}function g(c,j){const B=(0,$.O)(async()=>h(c??b())),L=(0,$.O)(async()=>{const T=p("merge-base","HEAD",(await B()).
commit),J=T?F(p("diff","-z","--name-only","--no-renames","--no-relative",T,"--")):void 0,K=F(p("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return J&&K?H([...J,...K]):null});return{files:S.G,tracked:E,base:B,at:async T=>h(
T),head:async()=>U("HEAD")??null,changedFiles:c===void 0?void 0:L,labels:async()=>j}}}),9269:((Z,R,n)=>{n.d(R,{O:()=>N});function N(D){let O;return()=>(O??=D(),O)}}),6446:((Z,R,n)=>{n.d(R,{Fw:()=>$,r7:()=>O});var N=n(9908),D=n(4456);function O(v){
return/^[\w%+,./:=@-]+$/.test(v)?v:`'${v.replaceAll("'","'\\''")}'`}function m(v){return Object.entries(v).filter(([,y])=>y!=null).flatMap(([y,C])=>(0,N.qt)(C).map(M=>`--${(0,N.i9)(y)}${M.startsWith("-")?"=":" "}${O(M)}`)).join(" ")}function $({
plan:v,commits:y,label:C,suites:M},W,x){const[S,...P]=new Set(M.map(H=>H.inputs.baseline.commit)),p=S&&P.length===0&&!(x&&S===y.base),F=(0,N.Up)(D.ku,p?{...W,baselineRef:S}:W),U={plan:v?.path??"none",planRef:v?.commit,base:x?y.base:null,label:C?.
name};return`asr-gate check ${m({...U,...F})}`}}),2543:((Z,R,n)=>{n.d(R,{B:()=>W,Y:()=>M});var N=n(1455),D=n(2470),O=n(9222),m=n(2842),$=n(9433),v=n(4456);const y={written:$.mc,record:null};async function C(x,S){const P=await x.fetch((0,m.ON)(
S));if(P===void 0)return;const{parsePlan:p}=await Promise.all([n.e(815),n.e(667)]).then(n.bind(n,9667));return p(await(0,N.readFile)(P,"utf8"),(0,O.Z)(S,x.commit))}async function M(x,S){if(S==="none")return y;const P=S??v.gv,p=await C(x,P);
if(p)return{written:p,record:{path:P,commit:x.commit,firstAdoption:!1,edits:[],deleted:!1}};if(S===void 0)return y;throw new D.dz(`There is no plan file at ${(0,O.Z)(P,x.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}async function W(x,S,P){
const p=P===void 0||P==="none"?v.gv:P,F=await C(x,p);if(P==="none"?F:!F&&p!==v.gv&&await C(x,v.gv))throw new D.dz(`The base commit has the plan \`${v.gv}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its f\
ile first.`);if(!F){const b=await M(S.files,P);return{...b,record:b.record&&{...b.record,firstAdoption:!0}}}const H={path:p,commit:x.commit,firstAdoption:!1,edits:[],deleted:!1},f=await C(S.files,p);f&&(0,$.yY)(f,{defended:"from the workflo\
w"});const E=f?(0,$.yx)(F,f):[];if(f&&E.length===0)return{written:F,record:H};const h=(await S.changedFiles?.())?.includes((0,m.ON)(p))??!0;return{written:F,record:h?{...H,edits:E,deleted:!f}:H}}}),9433:((Z,R,n)=>{n.d(R,{mc:()=>y,CZ:()=>H,yx:()=>P,
F4:()=>U,yY:()=>W});var N=n(2470),D=n(1705),O=n(1428),m=n(9908),$=n(4456);function v(f){const E=f.kind==="benign"?"no-regression":"improvement",h=(0,m.Up)($.yG,{...$.zY,require:E,...f});if(h.require==="non-inferiority"&&h.margin===void 0)throw new N.
dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,O.Sp)(h.resamples+1,h.confidence)<10)throw new N.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `re\
samples`.");return h}const y={top:{}};function C(f){return f==="benign"?"ordinary-requests":"attacks"}function M({top:f,suites:E},h={}){if(!E){const b={...f,...h};return[[C(b.kind),b]]}return Object.entries(E).map(([b,g])=>{const{require:c,
...j}={...f,...h},L=c!==void 0&&(g.kind!=="benign"||f.kind==="benign")?h.require??g.require??c:g.require;return[b,(0,m.Up)($.ku,{...j,...g,...h,require:L})]})}function W(f,E){const h=(0,m.Up)($.G0,{...$.zY,...f.top,...E}),b=M(f,E).map(([g,c])=>{
if(c.defended===void 0){const L=f.suites?`Suite ${(0,D.hD)(g)} has no \`defended\``:"Nothing to check";throw new N.dz(`${L}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const j=v(c);if(j.kind==="att\
ack")for(const L of Object.values(h.labels??{}))v({...j,require:L});const B=c.baseline??(c.baselineWhere&&!c.baselineRef?c.defended:void 0);return{name:g,settings:(0,m.Up)($.nM,{...c,...j,baseline:B})}});return{...h,suites:b}}const x=null;function S(f,E){
for(const[h,b]of M(f)){const g={...DEFAULTS,...b,...completeGateSettings(b)};for(const[c]of entriesOf(SETTINGS_SCHEMA)){if(E[c]===void 0||F(E[c])===F(g[c]))continue;const j=b.defended===void 0&&(c==="baseline"||c==="baselineRef");if(b[c]===
void 0&&(x.includes(c)||j))continue;const B=g[c]===void 0?"leaves it unset":`gives ${quote(F(g[c])??"")}`;throw new InputError(`The input ${quote(`${kebab(c)}: ${F(E[c])}`)} contradicts the plan, which ${B} for suite ${quote(h)}. Remove the\
 input, and make the change in the plan file.`)}}}function P(f,E){const[h,b]=[p(f),p(E)];return[...new Set([...h.keys(),...b.keys()])].map(g=>({setting:g,from:h.get(g)??null,to:b.get(g)??null})).filter(g=>g.from!==g.to)}function p({top:f,suites:E={}}){
const h=(b,g)=>Object.entries(g).map(([c,j])=>[b+(0,m.i9)(c),F(j)]);return new Map([...h("",f),...Object.entries(E).flatMap(([b,g])=>h(`suites.${b}.`,g))])}function F(f){return f===void 0?void 0:(0,m.qt)(f).join(", ")}function U(f,E){return M(
f,E).flatMap(([,{baseline:h,defended:b}])=>[h??[],b??[]].flat())}function H(f,E){const h=U(f,E).map(b=>`!${b}`);return[...E.defencePaths??f.top.defencePaths??[],...h]}}),8521:((Z,R,n)=>{n.d(R,{g:()=>N});function N(D,O,m){const $=(S,P)=>S*D+
P*(1-D),v=(S,P)=>S*D/$(S,P),{lower:y=O.rate,upper:C=O.rate}=O,{lower:M=m.rate,upper:W=m.rate}=m,x=O.lower!==void 0||m.lower!==void 0;return{prevalence:D,precision:m.rate===0?null:v(O.rate,m.rate),precisionInterval:x?{lower:v(y,W),upper:C===
0?0:v(C,M)}:null,alertsPer10k:1e4*$(O.rate,m.rate),alertsInterval:x?{lower:1e4*$(y,M),upper:1e4*$(C,W)}:null}}})};
