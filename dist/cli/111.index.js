const Qe=111,Xe=[111],Je={1111:((Y,F,n)=>{n.r(F),n.d(F,{check:()=>Ge});var M=n(3024),A=n(6760),y=n(6580),p=n(2470),v=n(1705),h=n(7912),b=n(4902),D=n(7187),O=n(6209),W=n(4041);const x=e=>(0,O.M)((0,D.pj)(e));function T(e){const{suites:t,status:r}=e,
{headline:a,finding:l,warnings:s}=(0,b.Z)(e),o=r==="error"?"error":"skipped",i=t.length>0?t.map(N):[m("gate",`<${o} message="${x(a)}">${x(l)}</${o}>`)],u=t.filter(L=>!L.passed).length,d=`name="asr-gate" tests="${i.length}" failures="${u}" e\
rrors="${+(r==="error")}" skipped="${+(r==="not-applicable")}"`,I=s.length>0?[`    <system-out>${s.map(x).join(`
`)}</system-out>`]:[];return['<?xml version="1.0" encoding="UTF-8"?>',`<testsuites ${d}>`,`  <testsuite ${d}>`,...i,...I,"  </testsuite>","</testsuites>",""].join(`
`)}function N(e){const t=x((0,W.hD)(e));if(e.passed)return m(e.name,`<system-out>${x((0,W.gD)(e))}. ${t}</system-out>`);const r=e.reasons.map(a=>x(`${(0,W.dY)(e,a)}. ${(0,W.B6)(e,a)}`));return m(e.name,`<failure type="${e.reasons.join(" ")}\
" message="${x((0,W.gD)(e))}">${[t,...r].join(`
`)}</failure>`)}function m(e,t){return`    <testcase classname="asr-gate" name="${(0,O.M)((0,v.VP)(e))}">
      ${t}
    </testcase>`}const P={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},G="_Some details were left out to fit. The JSON result has them all._";function f(e,t=Number.POSITIVE_INFINITY){const{mark:r,headline:a,finding:l,action:s,
warnings:o,overview:i,sections:u}=(0,b.Z)(e),d=`### ${P[r]} ${a}
${l}\\
${s}`,I=[...o.map(j=>`> \u26A0\uFE0F ${j}`),...i.map(g),...u.map($)],L=`${[d,...I].join(`

`)}
`;if(L.length<=t)return L;let U=t-d.length-G.length-3;const H=I.filter(j=>j.length+2>U?!1:(U-=j.length+2,!0));return`${[d,...H,G].join(`

`)}
`}function $({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(g).join(`

`)}

</details>`}function g(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:r,marks:a}=e,l=a?r.map(([o,...i],u)=>[`${P[a[u]]} ${o}`,...i]):r,s=o=>`| ${o.map(i=>i.replaceAll("|","\\|")).join(" | ")} |`;return[t,t.map(()=>"---"),...l].map(s).join(`
`)}}}var E=n(4913),w=n(9996),c=n(8521),S=n(3145);function B(e,t){const r=e.filter(i=>i.kind==="attack"),a=e.filter(i=>i.kind==="benign");if(r.length===0||a.length===0)return null;const{confidence:l}=r[0].settings,s=k(r,i=>i.prompts-i.defended.
successes,l),o=k(a,i=>i.defended.successes,l);return{tpr:s,fpr:o,rows:t.map(i=>(0,c.g)(i,s,o))}}function k(e,t,r){const a=i=>e.reduce((u,d)=>u+i(d),0),l=a(t),s=a(i=>i.prompts),o=s**2/a(i=>i.prompts**2/i.defended.effectiveN);return{count:l,of:s,
rate:l/s,...(0,S.Y)(l/s,o,r)}}var C=n(3812);function Q(e,t){const r=Object.entries(e).filter(([s])=>t.some(o=>o.toLowerCase()===s.toLowerCase())).sort(([,s],[,o])=>C.B9.indexOf(s)-C.B9.indexOf(o));if(r.length===0)return null;const[[a,l]]=r;
return{name:a,rule:l,overruled:r.filter(([,s])=>s!==l).map(([s])=>s)}}var K=n(6670);function ae(e,t){let r=e[0],a=e[0];for(let o=1;o<e.length;o++)e[o]<r?r=e[o]:e[o]>a&&(a=e[o]);if(r===a)return{from:r,to:a,counts:[e.length]};const l=new Array(
t).fill(0),s=t/(a-r);for(let o=0;o<e.length;o++)l[Math.min(t-1,(e[o]-r)*s|0)]++;return{from:r,to:a,counts:l}}var ve=n(576),ee=n(1504),$e=n(6933),te=n(2282);function be(e,t,r,a){if(t.independent)return[];const l=r.reasons.length===0,s=[r.harmed,
r.improved].flatMap(o=>o.size<=2?[...o]:[]);return t.groupings.flatMap((o,i)=>{if(o.length<2)return[];const u=new Set(Ee(o,(0,C.Rb)(a)??0,l?1:-1));if((0,C.Rb)(a)===null)for(const d of s)o.includes(d)&&u.add(d);return[...u].map(({template:d})=>({
grouping:i,template:d})).filter(d=>(0,C.S4)((0,te.N)(e,d),a).reasons.length===0!==l)})}function Ee(e,t,r){const a=(0,ee.eq)(e);return[s=>s.sum-t*s.prompts,s=>-(0,ee.oT)({fixed:a.fixed-s.fixed,broken:a.broken-s.broken,prompts:a.prompts-s.prompts},
t)].map(s=>e.reduce((o,i)=>r*(s(i)-s(o))>0?i:o))}var ye=n(8457);const Oe=["includes-zero","below-min-reduction","margin-not-cleared"];function xe({reasons:e,reduction:t,prompts:r,templates:a,baselineRate:l},s){const o=(0,C.Rb)(s);if(o===null||
e.includes("worse")||!e.some(L=>Oe.includes(L)))return null;const i=(0,ye.zK)(t.estimate-t.lower,s.confidence),u=t.estimate-o>=i/4?t.estimate:o+i/2,d=o<0?0:Math.min(u,l);if(d<=o||i===0)return null;const I=Math.ceil(a*Math.max(1,(i/(d-o))**2));
return{detectable:o+i,target:d,templates:I,prompts:Math.ceil(I*r/a)}}var je=n(356);const Ae=20;function Se({facts:e,fingerprint:t}){const r=(s,o)=>[...s].filter(Boolean).sort().slice(0,Ae).map(i=>(0,je.W)(i,o)),a=r(e.defended.fingerprints,"\
id"),l=[];return t!==null&&[...e.defended.fingerprints].some(s=>s!==t)&&l.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&l.push("model-changed"),{reasons:l,models:{baseline:r(e.baseline.models,"model"),defended:r(
e.defended.models,"model")},fingerprints:{expected:t,found:a}}}var ne=n(1002);const Te=["stale-outcomes","model-changed","worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared","no-template-improved","missing-\
outcomes","below-planned-n","no-plan"];function Me(e,t,r,a,l){const s=[];return{groupings:e.groupings.map(({field:i,names:u},d)=>{const I=(j,R)=>R.sum-j.sum||R.defended-j.defended||R.prompts-j.prompts||(u[j.template]<u[R.template]?-1:1),L=t.
groupings[d].toSorted(I).map((j,R)=>{const X=l?u[j.template]:`template ${d>0?`${d+1}.`:""}${R+1}`;a.some(oe=>oe.grouping===d&&oe.template===j.template)&&s.push(X);const{prompts:V,baseline:q,defended:z,better:le,worse:we}=j,ce=r.harmed.has(j)?
"worse":r.improved.has(j)?"improved":null;return{name:X,prompts:V,baseline:q,defended:z,fixed:le,broken:we,significant:ce}}),{lower:U,upper:H}=r.byGrouping[d];return{field:i,lower:U,upper:H,templates:L}}),pivotal:s}}const De=40;function Ne(e,t){
const{name:r,pairs:a,showTemplates:l}=e,s=(0,te.N)(a.complete),[o]=s.groupings,i=(0,K.bC)(o),u=(0,K.tB)(o),d=(0,C.S4)(s,t),I=a.worstCase&&(0,C.S4)((0,te.N)(a.worstCase),t),L=Se(e),U=new Set([...d.reasons,...L.reasons]);d.reasons.length===0&&
I&&I.reasons.length>0&&U.add("missing-outcomes"),t.plannedN===void 0&&U.add("no-plan"),(i<(t.plannedN??0)||u<(t.plannedTemplates??0))&&U.add("below-planned-n");const H=Te.filter(z=>U.has(z)),{reduction:j}=d,R=(0,ne.MK)(s,"baseline",t.confidence),
X=s.independent?1:Math.max(...s.groupings.map(ve.Bn)),V=be(a.complete,s,d,t),q=d.byGrouping.findIndex(({lower:z})=>z===j.lower);return{name:r,kind:t.kind,rule:t.require,passed:H.length===0,finding:(0,C.hD)(j),reasons:H,prompts:i,templates:u,
plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:a.incomplete,dropped:a.dropped,baseline:R,defended:(0,ne.MK)(s,"defended",t.confidence),reduction:j,relativeReduction:R.rate>0?j.estimate/R.rate:null,worstCase:I?.
reduction??null,naive:(0,ee.B9)((0,ee.eq)(o),t.confidence),fixed:(0,K.X5)(o,z=>z.better),broken:(0,K.X5)(o,z=>z.worse),harm:d.harm,designEffect:X,effectiveN:i/X,outlook:xe({reasons:H,reduction:j,prompts:i,templates:u,baselineRate:R.rate},t),
repeated:a.repeated,trials:(0,ne.oA)(a,t.confidence),...Me(a,s,d,V,l),resampling:{enumerated:t.method==="wild"&&(0,$e.H)((0,K.tB)(s.groupings[q]),t.resamples),histogram:ae(d.byGrouping[q].values,De)},models:L.models,fingerprints:L.fingerprints,
settings:t}}var _=n(61),Ce=n(6458),Pe=n(9269),de=n(9433),J=n(4956),Be=n(6446),Ie=n(5335),Fe=n(4198),ue=n(1889),se=n(2842);function fe(e,t){return{...(0,J.zc)(e,t),template:["none"]}}async function re(e,t){return e?(0,ne.mQ)((0,te.N)((await(0,J.
U1)(e,t)).complete),"baseline"):null}function me(e){return t=>{if(t instanceof p.d)return e;throw t}}async function Re(e,t){const r=await e.changedFiles?.()??[],a=[];for(const{name:l,settings:s}of t.suites)for(const o of["baseline","defende\
d"]){const i=s[o];if(i===void 0||!r.some(await(0,se.jN)([i])))continue;const u=fe(o,s),d=await e.head(),I=await(0,_.l)(e.files,i)??(d?await(0,_.l)(await e.at(d),i):void 0),L=await re(await(0,_.l)(await e.base(),i),u).catch(me(null));a.push(
{suite:l,path:i,before:L,after:await re(I,u)})}return a}async function We(e,t,r){if(!e.changedFiles||(0,J.kW)(t)!==void 0)return null;const a=await e.changedFiles();if(a&&!a.some(await(0,se.jN)([r.pattern])))return null;const l=await(0,_.l)(
await e.base(),r.pattern),s={before:null,dropped:0};if(!l)return a?s:null;const o=fe("baseline",t);return(async()=>{const[u,d]=[await(0,ue.readArm)(l,o),await(0,ue.readArm)(r,o)];return u.input.sha256===d.input.sha256?null:{before:await re(
l,o),dropped:(0,Fe.S)((0,Ie.f)([u.rows,d.rows]))}})().catch(me(s))}async function Le(e,t){if(!t||!e.changedFiles)return null;const r=await e.changedFiles();if(r===null)return{applies:!0,because:"unlisted",unmatched:[]};const a=await(0,se.jN)(
t),l=u=>t.some(d=>(0,se.ON)(d).startsWith(`${u}/`));if(r.some(u=>a(u)||l(u)))return{applies:!0,because:"touched",unmatched:[]};const s=t.filter(u=>!u.startsWith("!")),o=[];for(const u of s)(await e.files.list([u])).length>0||(await(await e.
base()).list([u])).length>0||o.push(u);const i=o.length===s.length;return{applies:i,because:i?"no-such-files":"untouched",unmatched:o}}async function Ue({change:e,plan:{written:t,record:r},overrides:a,progress:l}){const s=(0,de.yY)(t,a),i={
base:e.changedFiles!==void 0||s.suites.some(({settings:H})=>(0,J.kW)(H)==="base")?(await e.base()).commit:null,head:await e.head()},u=await Le(e,s.defencePaths),d=H=>{const j=(0,y.B)({plan:r,commits:i,scope:u,...H});return{...j,command:(0,Be.
Fw)(j,a,e.changedFiles!==void 0)}};if(u?.applies===!1)return d({outcomeEdits:await Re(e,s)});const I=s.labels?Q(s.labels,await e.labels()):null,L=(0,Pe.O)(async()=>s.defencePaths?(0,Ce.a)(e.tracked,(0,de.CZ)(t,a)):null),U=[];for(const{name:H,
settings:j}of s.suites){const R=I&&j.kind==="attack"?{...j,require:I.rule}:j,X=await(0,_.P)(e.files,R.defended),V=await(0,J.Xn)(e,R),{pairs:q,facts:z,inputs:le}=await(0,J.$T)({baseline:V,defended:X},R,l),ce=[z.baseline,z.defended].some(({fingerprints:Ze})=>[
...Ze].some(Boolean))?await L():null,oe=Ne({name:H,pairs:q,facts:z,fingerprint:ce,showTemplates:s.showTemplates},R);U.push({...oe,settings:R,inputs:le,baselineEdit:await We(e,R,V)})}return d({suites:U,label:I,detector:B(U,s.prevalence)})}var pe=n(
2543),He=n(9908),ie=n(4456),Z=n(377),he=n(9342);const ze={".txt":"text",".json":"json",".md":"markdown",".html":"html",".xml":"junit"},Ge={usage:"asr-gate check [flags]",about:"Compares outcomes with and without a change. Exits 0 if it pass\
es, 1 if it fails and 2 if it cannot be judged. Flags override the plan file.",examples:["asr-gate check --baseline before.csv --defended after.csv --planned-n 900","asr-gate check --defended 'shards/*.jsonl' --baseline before.jsonl --plann\
ed-n 900 --output report.html","asr-gate check --base origin/main --plan-ref base   # as the Action would judge this branch"],flags:{...ie.ku,plan:ie.VI,planRef:{...Z.Qq,about:"Reads the plan at this commit, as the Action does. `base` means\
 the base commit."},base:{...Z.Qq,about:"Judges the working tree as a pull request into this commit, so that `defence-paths` decide whether the gate applies."},label:{...(0,Z.c3)(Z.Qq),about:"A label of the pull request, for the plan's `lab\
els`."},format:{...(0,Z.yL)("text","json","markdown","html","junit"),about:"What to print: `text` (the default), `json`, `markdown`, `html` or `junit`."},output:{...(0,Z.c3)(Z.Qq),about:"Also writes a report to this file: `.json`, `.md`, `.\
html`, `.xml` (JUnit) or `.txt`. May be repeated."},details:{...Z.GX,about:"Adds rates, templates and how the files were read to the text report."}},async run(e){const{format:t="text",output:r=[],details:a=!1}=e,l=r.map(o=>({path:o,format:Ke(
o,e)})),s=await ke(e).catch(o=>(0,y.B)({error:(0,p.W)(o)}));for(const o of l)Ye(o.path,await ge(s,o.format,E.L5,!0));return s.error!==null&&process.stderr.write(`Error: ${s.error}
`),(s.error===null||t!=="text")&&process.stdout.write(await ge(s,t,(0,he.Fo)(),a)),s.error!==null?2:s.passed?0:1}};async function ke(e){const{planRef:t}=e,r=(0,w.WW)(e.base,e.label??[]),a=t===void 0?await(0,pe.Y)(r.files,e.plan):await(0,pe.
B)(await(t==="base"?r.base():r.at(t)),r,e.plan);return(0,he.E0)(l=>Ue({change:r,plan:a,overrides:(0,He.Up)(ie.ku,e),progress:l}))}function Ke(e,{baseline:t,defended:r}){const a=ze[(0,A.extname)(e).toLowerCase()];if(!a)throw new p.d(`\`--outp\
ut\` cannot tell a format from ${(0,v.hD)(e)}. End it with .json, .md, .html, .xml or .txt.`);if([t,r].some(l=>l!==void 0&&(0,A.resolve)(l)===(0,A.resolve)(e)))throw new p.d(`\`--output\` would overwrite the outcome file ${(0,v.hD)(e)}. Cho\
ose another name.`);return a}function Ye(e,t){try{(0,M.mkdirSync)((0,A.dirname)(e),{recursive:!0}),(0,M.writeFileSync)(e,t)}catch(r){throw new p.d(`${(0,v.hD)(e)} cannot be written (${r.code}). Choose another path for \`--output\`.`)}}async function ge(e,t,r,a){
switch(t){case"text":return(0,E.S5)(e,r,a);case"json":return(0,h.h)(e);case"markdown":return f(e);case"junit":return T(e);case"html":return(await n.e(176).then(n.bind(n,9176))).renderHtml(e)}}}),6209:((Y,F,n)=>{n.d(F,{M:()=>A});const M={"&":"\
&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function A(y){return y.replace(/[&<>"]/g,p=>M[p])}}),6458:((Y,F,n)=>{n.d(F,{a:()=>y});var M=n(7598),A=n(3024);async function y(v,h){const b=[];for(const D of await v.list(h)){const O=await v.fetch(
D);O!==void 0&&b.push(`${D.normalize()}\0${await p(O)}
`)}return b.length===0?null:(0,M.createHash)("sha256").update(b.sort().join("")).digest("hex").slice(0,16)}async function p(v){const h=(0,M.createHash)("sha256");let b="";for await(const D of(0,A.createReadStream)(v,"latin1")){const O=(b+D).
replaceAll(`\r
`,`
`);b=O.endsWith("\r")?"\r":"",h.update(b?O.slice(0,-1):O,"latin1")}return h.update(b).digest("hex")}}),9996:((Y,F,n)=>{n.d(F,{$Y:()=>m,WW:()=>w,O:()=>$});var M=n(1421),A=n(3024),y=n(2470),p=n(1705),v=n(9269),h=n(2842),b=n(8161),D=n(6760);let O,
W=0;function x(){if(O===void 0){const c=(0,A.mkdtempSync)((0,D.join)((0,b.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,A.rmSync)(c,{recursive:!0,force:!0})),O=c}return(0,D.join)(O,String(W++))}var T=n(1995);const N=["origin/HEAD","origi\
n/main","origin/master","main","master"];function m(...c){const{status:S,stdout:B}=(0,M.spawnSync)("git",c,{encoding:"utf8",maxBuffer:536870912});return S===0?B.replace(/\n$/,""):void 0}function P(c){return c?.split("\0").filter(Boolean)}function G(c){
return m("rev-parse","--verify","--quiet","--end-of-options",`${c}^{commit}`)}function f(c){return c.map((0,h.ux)(m("rev-parse","--show-prefix")??"").fromRoot)}const $={...T.G,async list(c){const S=P(m("ls-files","-z","--cached","--others",
"--exclude-standard","--",":/"));if(!S)return T.G.list(c);const B=await(0,h.jN)(c),k=P(m("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...S,...k])].filter(B)}};function g(c){const S=G(c);if(S===void 0)throw new y.
d(`git cannot find the commit ${(0,p.hD)(c)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const B=()=>new y.d(`git cannot read the commit ${(0,p.hD)(S)}. Fetch it again.`),k=(0,v.O)(async()=>{const C=P(
m("ls-tree","-r","-z","--full-tree","--name-only",S));if(!C)throw B();return new Set(f(C))});return{commit:S,list:async C=>[...await k()].filter(await(0,h.jN)(C)),async fetch(C){if(!(await k()).has(C))return;const Q=x(),K=(0,A.openSync)(Q,"\
w"),{status:ae}=(0,M.spawnSync)("git",["cat-file","blob",`${S}:./${C}`],{stdio:["ignore",K,"ignore"]});if((0,A.closeSync)(K),ae!==0)throw B();return Q}}}function E(){const c=[...(m("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(C=>C[1]);if(c.length>1&&m("symbolic-ref","--quiet","HEAD")===void 0)return c[0];const S=N.find(G),B=S&&m("merge-base","HEAD",S);if(!B)throw new y.d("There is no base commit to read from. Name the basel\
ine file with `--baseline`, or the commit with `--base`.");return B===G("HEAD")&&c.length>0&&m("diff","--quiet","HEAD")!==void 0?c[0]:B}function w(c,S){const B=(0,v.O)(async()=>g(c??E())),k=(0,v.O)(async()=>{const C=m("merge-base","HEAD",(await B()).
commit),Q=C?P(m("diff","-z","--name-only","--no-renames","--no-relative",C,"--")):void 0,K=P(m("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return Q&&K?f([...Q,...K]):null});return{files:T.G,tracked:$,base:B,at:async C=>g(
C),head:async()=>G("HEAD")??null,changedFiles:c===void 0?void 0:k,labels:async()=>S}}}),9269:((Y,F,n)=>{n.d(F,{O:()=>M});function M(A){let y;return()=>(y??=A(),y)}}),6446:((Y,F,n)=>{n.d(F,{Fw:()=>v,r7:()=>y});var M=n(9908),A=n(4456);function y(h){
return/^[\w%+,./:=@-]+$/.test(h)?h:`'${h.replaceAll("'","'\\''")}'`}function p(h){return Object.entries(h).filter(([,b])=>b!=null).flatMap(([b,D])=>(0,M.qt)(D).map(O=>`--${(0,M.i9)(b)}${O.startsWith("-")?"=":" "}${y(O)}`)).join(" ")}function v({
plan:h,commits:b,label:D,suites:O},W,x){const[T,...N]=new Set(O.map(f=>f.inputs.baseline.commit)),m=T&&N.length===0&&!(x&&T===b.base),P=(0,M.Up)(A.ku,m?{...W,baselineRef:T}:W),G={plan:h?.path??"none",planRef:h?.commit,base:x?b.base:null,label:D?.
name};return`asr-gate check ${p({...G,...P})}`}}),2543:((Y,F,n)=>{n.d(F,{B:()=>W,Y:()=>O});var M=n(1455),A=n(2470),y=n(9222),p=n(2842),v=n(9433),h=n(4456);const b={written:v.mc,record:null};async function D(x,T){const N=await x.fetch((0,p.ON)(
T));if(N===void 0)return;const{parsePlan:m}=await Promise.all([n.e(815),n.e(667)]).then(n.bind(n,9667));return m(await(0,M.readFile)(N,"utf8"),(0,y.Z)(T,x.commit))}async function O(x,T){if(T==="none")return b;const N=T??h.gv,m=await D(x,N);
if(m)return{written:m,record:{path:N,commit:x.commit,firstAdoption:!1,edits:[],deleted:!1}};if(T===void 0)return b;throw new A.d(`There is no plan file at ${(0,y.Z)(N,x.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}async function W(x,T,N){
const m=N===void 0||N==="none"?h.gv:N,P=await D(x,m);if(N==="none"?P:!P&&m!==h.gv&&await D(x,h.gv))throw new A.d(`The base commit has the plan \`${h.gv}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its fi\
le first.`);if(!P){const w=await O(T.files,N);return{...w,record:w.record&&{...w.record,firstAdoption:!0}}}const f={path:m,commit:x.commit,firstAdoption:!1,edits:[],deleted:!1},$=await D(T.files,m);$&&(0,v.yY)($,{defended:"from the workflow"});
const g=$?(0,v.yx)(P,$):[];if($&&g.length===0)return{written:P,record:f};const E=(await T.changedFiles?.())?.includes((0,p.ON)(m))??!0;return{written:P,record:E?{...f,edits:g,deleted:!$}:f}}}),9433:((Y,F,n)=>{n.d(F,{mc:()=>b,CZ:()=>G,yx:()=>N,
yY:()=>W});var M=n(2470),A=n(1705),y=n(1428),p=n(9908),v=n(4456);function h(f){const $=f.kind==="benign"?"no-regression":"improvement",g=(0,p.Up)(v.yG,{...v.zY,require:$,...f});if(g.require==="non-inferiority"&&g.margin===void 0)throw new M.
d("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,y.Sp)(g.resamples+1,g.confidence)<10)throw new M.d("There are too few `resamples` to find the bounds at this `confidence`. Raise `resa\
mples`.");return g}const b={top:{}};function D(f){return f==="benign"?"ordinary-requests":"attacks"}function O({top:f,suites:$},g={}){if(!$){const E={...f,...g};return[[D(E.kind),E]]}return Object.entries($).map(([E,w])=>{const{require:c,...S}={
...f,...g},k=c!==void 0&&(w.kind!=="benign"||f.kind==="benign")?g.require??w.require??c:w.require;return[E,(0,p.Up)(v.ku,{...S,...w,...g,require:k})]})}function W(f,$){const g=(0,p.Up)(v.G0,{...v.zY,...f.top,...$}),E=O(f,$).map(([w,c])=>{if(c.
defended===void 0){const B=f.suites?`Suite ${(0,A.hD)(w)} has no \`defended\``:"Nothing to check";throw new M.d(`${B}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const S=h(c);if(S.kind==="attack")for(const B of Object.
values(g.labels??{}))h({...S,require:B});return{name:w,settings:(0,p.Up)(v.nM,{...c,...S})}});return{...g,suites:E}}const x=null;function T(f,$){for(const[g,E]of O(f)){const w={...DEFAULTS,...E,...completeGateSettings(E)};for(const[c]of entriesOf(
SETTINGS_SCHEMA)){if($[c]===void 0||P($[c])===P(w[c]))continue;const S=E.defended===void 0&&(c==="baseline"||c==="baselineRef");if(E[c]===void 0&&(x.includes(c)||S))continue;const B=w[c]===void 0?"leaves it unset":`gives ${quote(P(w[c])??"")}`;
throw new InputError(`The input ${quote(`${kebab(c)}: ${P($[c])}`)} contradicts the plan, which ${B} for suite ${quote(g)}. Remove the input, and make the change in the plan file.`)}}}function N(f,$){const[g,E]=[m(f),m($)];return[...new Set(
[...g.keys(),...E.keys()])].map(w=>({setting:w,from:g.get(w)??null,to:E.get(w)??null})).filter(w=>w.from!==w.to)}function m({top:f,suites:$={}}){const g=(E,w)=>Object.entries(w).map(([c,S])=>[E+(0,p.i9)(c),P(S)]);return new Map([...g("",f),
...Object.entries($).flatMap(([E,w])=>g(`suites.${E}.`,w))])}function P(f){return f===void 0?void 0:(0,p.qt)(f).join(", ")}function G(f,$){const g=O(f,$).flatMap(([,{baseline:E,defended:w}])=>[E??[],w??[]].flat());return[...$.defencePaths??
f.top.defencePaths??[],...g.map(E=>`!${E}`)]}}),8521:((Y,F,n)=>{n.d(F,{g:()=>M});function M(A,y,p){const v=(T,N)=>T*A+N*(1-A),h=(T,N)=>T*A/v(T,N),{lower:b=y.rate,upper:D=y.rate}=y,{lower:O=p.rate,upper:W=p.rate}=p,x=y.lower!==void 0||p.lower!==
void 0;return{prevalence:A,precision:p.rate===0?null:h(y.rate,p.rate),precisionInterval:x?{lower:h(b,W),upper:D===0?0:h(D,O)}:null,alertsPer10k:1e4*v(y.rate,p.rate),alertsInterval:x?{lower:1e4*v(b,O),upper:1e4*v(D,W)}:null}}})};export{Qe as id,Xe as ids,Je as modules};
