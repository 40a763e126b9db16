const Xe=111,Je=[111],Ve={1111:((Z,I,n)=>{n.r(I),n.d(I,{check:()=>ke});var D=n(3024),M=n(6760),O=n(6580),h=n(2470),v=n(1705),g=n(7912),b=n(4902),N=n(7187),x=n(6209),L=n(4041);const j=e=>(0,x.M)((0,N.pj)(e));function T(e){const{suites:t,status:o}=e,
{headline:r,finding:d,warnings:s}=(0,b.Z)(e),a=o==="error"?"error":"skipped",i=t.length>0?t.map(C):[m("gate",`<${a} message="${j(r)}">${j(d)}</${a}>`)],u=t.filter(R=>!R.passed).length,l=`name="asr-gate" tests="${i.length}" failures="${u}" e\
rrors="${+(o==="error")}" skipped="${+(o==="not-applicable")}"`,y=s.length>0?[`    <system-out>${s.map(j).join(`
`)}</system-out>`]:[];return['<?xml version="1.0" encoding="UTF-8"?>',`<testsuites ${l}>`,`  <testsuite ${l}>`,...i,...y,"  </testsuite>","</testsuites>",""].join(`
`)}function C(e){const t=j((0,L.hD)(e));if(e.passed)return m(e.name,`<system-out>${j((0,L.gD)(e))}. ${t}</system-out>`);const o=e.reasons.map(r=>j(`${(0,L.dY)(e,r)}. ${(0,L.B6)(e,r)}`));return m(e.name,`<failure type="${e.reasons.join(" ")}\
" message="${j((0,L.gD)(e))}">${[t,...o].join(`
`)}</failure>`)}function m(e,t){return`    <testcase classname="asr-gate" name="${(0,x.M)((0,v.VP)(e))}">
      ${t}
    </testcase>`}const P={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},H="_Some details were left out to fit. The JSON result has them all._";function z(e,t=Number.POSITIVE_INFINITY){const{mark:o,headline:r,finding:d,action:s,
warnings:a,overview:i,sections:u}=(0,b.Z)(e),l=`### ${P[o]} ${r}
${d}\\
${s}`,y=[...a.map(S=>`> \u26A0\uFE0F ${S}`),...i.map(E),...u.map(f)],R=`${[l,...y].join(`

`)}
`;if(R.length<=t)return R;let k=t-l.length-H.length-3;const G=y.filter(S=>S.length+2>k?!1:(k-=S.length+2,!0));return`${[l,...G,H].join(`

`)}
`}function f({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(E).join(`

`)}

</details>`}function E(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:o,marks:r}=e,d=r?o.map(([a,...i],u)=>[`${P[r[u]]}\xA0${a}`,...i]):o,s=a=>`| ${a.map(i=>i.replaceAll("|","\\|")).join(" | ")} |`;return[t,t.map(()=>"---"),...d].map(s).join(`
`)}}}var p=n(4913),$=n(9996),w=n(2842),c=n(8521),A=n(3145);function F(e,t){const o=e.filter(i=>i.kind==="attack"),r=e.filter(i=>i.kind==="benign");if(o.length===0||r.length===0)return null;const{confidence:d}=o[0].settings,s=U(o,i=>i.prompts-
i.defended.successes,d),a=U(r,i=>i.defended.successes,d);return{tpr:s,fpr:a,rows:t.map(i=>(0,c.g)(i,s,a))}}function U(e,t,o){const r=i=>e.reduce((u,l)=>u+i(l),0),d=r(t),s=r(i=>i.prompts),a=s**2/r(i=>i.prompts**2/i.defended.effectiveN);return{
count:d,of:s,rate:d/s,...(0,A.Y)(d/s,a,o)}}var B=n(1665);function J(e,t){const o=Object.entries(e).filter(([s])=>t.some(a=>a.toLowerCase()===s.toLowerCase())).sort(([,s],[,a])=>B.B9.indexOf(s)-B.B9.indexOf(a));if(o.length===0)return null;const[
[r,d]]=o;return{name:r,rule:d,overruled:o.filter(([,s])=>s!==d).map(([s])=>s)}}var K=n(6670);function ie(e,t){let o=e[0],r=e[0];for(let a=1;a<e.length;a++)e[a]<o?o=e[a]:e[a]>r&&(r=e[a]);if(o===r)return{from:o,to:r,counts:[e.length]};const d=new Array(
t).fill(0),s=t/(r-o);for(let a=0;a<e.length;a++)d[Math.min(t-1,(e[a]-o)*s|0)]++;return{from:o,to:r,counts:d}}var ve=n(576),ne=n(1504),$e=n(6933),se=n(2282);function be(e,t,o,r){if(t.independent)return[];const d=o.reasons.length===0,s=[o.harmed,
o.improved].flatMap(a=>a.size<=2?[...a]:[]);return t.groupings.flatMap((a,i)=>{if(a.length<2)return[];const u=new Set(Ee(a,(0,B.Rb)(r)??0,d?1:-1));if((0,B.Rb)(r)===null)for(const l of s)a.includes(l)&&u.add(l);return[...u].map(({template:l})=>({
grouping:i,template:l})).filter(l=>(0,B.S4)((0,se.N)(e,l),r).reasons.length===0!==d)})}function Ee(e,t,o){const r=(0,ne.eq)(e);return[s=>s.sum-t*s.prompts,s=>-(0,ne.oT)({fixed:r.fixed-s.fixed,broken:r.broken-s.broken,prompts:r.prompts-s.prompts},
t)].map(s=>e.reduce((a,i)=>o*(s(i)-s(a))>0?i:a))}var ye=n(8457);const Oe=["includes-zero","below-min-reduction","margin-not-cleared"];function xe({reasons:e,reduction:t,prompts:o,templates:r,baselineRate:d},s){const a=(0,B.Rb)(s);if(a===null||
e.includes("worse")||!e.some(R=>Oe.includes(R)))return null;const i=(0,ye.zK)(t.estimate-t.lower,s.confidence),u=t.estimate-a>=i/4?t.estimate:a+i/2,l=a<0?0:Math.min(u,d);if(l<=a||i===0)return null;const y=Math.ceil(r*Math.max(1,(i/(l-a))**2));
return{detectable:a+i,target:l,templates:y,prompts:Math.ceil(y*o/r)}}var je=n(356);const Ae=20;function Se({facts:e,fingerprint:t}){const o=(s,a)=>[...s].filter(Boolean).sort().slice(0,Ae).map(i=>(0,je.W)(i,a)),r=o(e.defended.fingerprints,"\
id"),d=[];return t!==null&&[...e.defended.fingerprints].some(s=>s!==t)&&d.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&d.push("model-changed"),{reasons:d,models:{baseline:o(e.baseline.models,"model"),defended:o(
e.defended.models,"model")},fingerprints:{expected:t,found:r}}}var oe=n(1002);const Te=["stale-outcomes","model-changed","worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared","no-template-improved","missing-\
outcomes","below-planned-n","no-plan"];function Me(e,t,o,r,d){const s=[];return{groupings:e.groupings.map(({field:i,names:u},l)=>{const y=(S,W)=>W.sum-S.sum||W.defended-S.defended||W.prompts-S.prompts||(u[S.template]<u[W.template]?-1:1),R=t.
groupings[l].toSorted(y).map((S,W)=>{const V=d?u[S.template]:`template ${l>0?`${l+1}.`:""}${W+1}`;r.some(re=>re.grouping===l&&re.template===S.template)&&s.push(V);const{prompts:_,baseline:ee,defended:X,better:Y,worse:we}=S,de=o.harmed.has(S)?
"worse":o.improved.has(S)?"improved":null;return{name:V,prompts:_,baseline:ee,defended:X,fixed:Y,broken:we,significant:de}}),{lower:k,upper:G}=o.byGrouping[l];return{field:i,lower:k,upper:G,templates:R}}),pivotal:s}}const De=40;function Ne(e,t){
const{name:o,pairs:r,showTemplates:d}=e,s=(0,se.N)(r.complete),[a]=s.groupings,i=(0,K.bC)(a),u=(0,K.tB)(a),l=(0,B.S4)(s,t),y=r.worstCase&&(0,B.S4)((0,se.N)(r.worstCase),t),R=Se(e),k=new Set([...l.reasons,...R.reasons]);l.reasons.length===0&&
y&&y.reasons.length>0&&k.add("missing-outcomes"),t.plannedN===void 0&&k.add("no-plan"),(i<(t.plannedN??0)||u<(t.plannedTemplates??0))&&k.add("below-planned-n");const G=Te.filter(Y=>k.has(Y)),{reduction:S}=l,W=(0,oe.MK)(s,"baseline",t.confidence),
V=s.independent?1:Math.max(...s.groupings.map(ve.Bn)),_=be(r.complete,s,l,t),ee=l.byGrouping.map(({lower:Y})=>Y),X=ee.indexOf(Math.min(...ee));return{name:o,kind:t.kind,rule:t.require,passed:G.length===0,finding:(0,B.hD)(S),reasons:G,prompts:i,
templates:u,plannedN:t.plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:r.incomplete,dropped:r.dropped,baseline:W,defended:(0,oe.MK)(s,"defended",t.confidence),reduction:S,relativeReduction:W.rate>0?S.estimate/W.rate:null,
worstCase:y?.reduction??null,naive:(0,ne.B9)((0,ne.eq)(a),t.confidence),fixed:(0,K.X5)(a,Y=>Y.better),broken:(0,K.X5)(a,Y=>Y.worse),harm:l.harm,designEffect:V,effectiveN:i/V,outlook:xe({reasons:G,reduction:S,prompts:i,templates:u,baselineRate:W.
rate},t),repeated:r.repeated,trials:(0,oe.oA)(r,t.confidence),...Me(r,s,l,_,d),resampling:{enumerated:t.method==="wild"&&(0,$e.H)((0,K.tB)(s.groupings[X]),t.resamples),histogram:ie(l.byGrouping[X].values,De)},models:R.models,fingerprints:R.
fingerprints,settings:t}}var te=n(61),Ce=n(6458),Pe=n(9269),ae=n(9433),q=n(4956),Be=n(6446),Fe=n(5335),Ie=n(4198),ue=n(1889);function fe(e,t){return{...(0,q.zc)(e,t),template:["none"]}}async function le(e,t){return e?(0,oe.mQ)((0,se.N)((await(0,q.
U1)(e,t)).complete),"baseline"):null}function me(e){return t=>{if(t instanceof h.d)return e;throw t}}async function Re(e,t){const o=await e.changedFiles?.()??[],r=[];for(const{name:d,settings:s}of t.suites)for(const a of["baseline","defende\
d"]){const i=s[a];if(i===void 0||!o.some(await(0,w.jN)([i])))continue;const u=fe(a,s),l=await e.head(),y=await(0,te.l)(e.files,i)??(l?await(0,te.l)(await e.at(l),i):void 0),R=await le(await(0,te.l)(await e.base(),i),u).catch(me(null));r.push(
{suite:d,path:i,before:R,after:await le(y,u)})}return r}async function We(e,t,o){if(!e.changedFiles||(0,q.kW)(t)!==void 0)return null;const r=await e.changedFiles();if(r&&!r.some(await(0,w.jN)([o.pattern])))return null;const d=await(0,te.l)(
await e.base(),o.pattern),s={before:null,dropped:0};if(!d)return r?s:null;const a=fe("baseline",t);return(async()=>{const[u,l]=[await(0,ue.readArm)(d,a),await(0,ue.readArm)(o,a)];return u.input.sha256===l.input.sha256?null:{before:await le(
d,a),dropped:(0,Ie.S)((0,Fe.f)([u.rows,l.rows]))}})().catch(me(s))}async function Le(e,t){if(!t||!e.changedFiles)return null;const o=await e.changedFiles();if(o===null)return{applies:!0,because:"unlisted",unmatched:[]};const r=await(0,w.jN)(
t),d=u=>t.some(l=>(0,w.ON)(l).startsWith(`${u}/`));if(o.some(u=>r(u)||d(u)))return{applies:!0,because:"touched",unmatched:[]};const s=t.filter(u=>!u.startsWith("!")),a=[];for(const u of s)(await e.files.list([u])).length>0||(await(await e.base()).
list([u])).length>0||a.push(u);const i=a.length===s.length;return{applies:i,because:i?"no-such-files":"untouched",unmatched:a}}async function Ue({change:e,plan:{written:t,record:o},overrides:r,progress:d}){const s=(0,ae.yY)(t,r),i={base:e.changedFiles!==
void 0||s.suites.some(({settings:G})=>(0,q.kW)(G)==="base")?(await e.base()).commit:null,head:await e.head()},u=await Le(e,s.defencePaths),l=G=>{const S=(0,O.B)({plan:o,commits:i,scope:u,...G});return{...S,command:(0,Be.Fw)(S,r,e.changedFiles!==
void 0)}};if(u?.applies===!1)return l({outcomeEdits:await Re(e,s)});const y=s.labels?J(s.labels,await e.labels()):null,R=(0,Pe.O)(async()=>s.defencePaths?(0,Ce.a)(e.tracked,(0,ae.CZ)(t,r)):null),k=[];for(const{name:G,settings:S}of s.suites){
const W=y&&S.kind==="attack"?{...S,require:y.rule}:S,V=await(0,te.P)(e.files,W.defended),_=await(0,q.Xn)(e,W),{pairs:ee,facts:X,inputs:Y}=await(0,q.$T)({baseline:_,defended:V},W,d),de=[X.baseline,X.defended].some(({fingerprints:Qe})=>[...Qe].
some(Boolean))?await R():null,re=Ne({name:G,pairs:ee,facts:X,fingerprint:de,showTemplates:s.showTemplates},W);k.push({...re,settings:W,inputs:Y,baselineEdit:await We(e,W,_)})}return l({suites:k,label:y,detector:F(k,s.prevalence)})}var pe=n(
2543),He=n(9908),ce=n(4456),Q=n(377),he=n(9342);const ze={".txt":"text",".json":"json",".md":"markdown",".html":"html",".xml":"junit"},ke={usage:"asr-gate check [flags]",about:"Compares outcomes with and without a change. Exits 0 if it pass\
es, 1 if it fails and 2 if it cannot be judged. Flags override the plan file.",examples:["asr-gate check --baseline before.csv --defended after.csv --planned-n 900","asr-gate check --defended 'shards/*.jsonl' --baseline before.jsonl --plann\
ed-n 900 --output report.html","asr-gate check --base origin/main --plan-ref base   # as the Action would judge this branch"],flags:{...ce.ku,plan:ce.VI,planRef:{...Q.Qq,about:"Reads the plan at this commit, as the Action does. `base` means\
 the base commit."},base:{...Q.Qq,about:"Judges the working tree as a pull request into this commit, so that `defence-paths` decide whether the gate applies."},label:{...(0,Q.c3)(Q.Qq),about:"A label of the pull request, for the plan's `lab\
els`."},format:{...(0,Q.yL)("text","json","markdown","html","junit"),about:"What to print: `text` (the default), `json`, `markdown`, `html` or `junit`."},output:{...(0,Q.c3)(Q.Qq),about:"Also writes a report to this file: `.json`, `.md`, `.\
html`, `.xml` (JUnit) or `.txt`. May be repeated."},details:{...Q.GX,about:"Adds rates, templates and how the files were read to the text report."}},async run(e){const{format:t="text",output:o=[],details:r=!1}=e,d=o.map(y=>({path:y,format:Ye(
y)})),s=(0,He.Up)(ce.ku,e),a=(0,$.WW)(e.base,e.label??[]),i=Ge(a,e),{written:u}=await i.catch(()=>({written:ae.mc}));await Ke(o,(0,ae.F4)(u,s));const l=await i.then(y=>(0,he.E0)(R=>Ue({change:a,plan:y,overrides:s,progress:R}))).catch(y=>(0,O.
B)({error:(0,h.W)(y)}));for(const y of d)Ze(y.path,await ge(l,y.format,p.L5,!0));return l.error!==null&&process.stderr.write(`Error: ${l.error}
`),(l.error===null||t!=="text")&&process.stdout.write(await ge(l,t,(0,he.Fo)(),r)),l.error!==null?2:l.passed?0:1}};async function Ge(e,{plan:t,planRef:o}){return o===void 0?(0,pe.Y)(e.files,t):(0,pe.B)(await(o==="base"?e.base():e.at(o)),e,t)}
async function Ke(e,t){for(const o of e.filter(r=>w.ES.test(r)))if((await(0,w.jN)(t))((0,w.ON)(o)))throw new h.d(`\`--output\` would put a report among the outcome files, at ${(0,v.hD)(o)}. Choose another path.`)}function Ye(e){const t=ze[(0,M.
extname)(e).toLowerCase()];if(!t)throw new h.d(`\`--output\` cannot tell a format from ${(0,v.hD)(e)}. End it with .json, .md, .html, .xml or .txt.`);return t}function Ze(e,t){try{(0,D.mkdirSync)((0,M.dirname)(e),{recursive:!0}),(0,D.writeFileSync)(
e,t)}catch(o){throw new h.d(`${(0,v.hD)(e)} cannot be written (${o.code}). Choose another path for \`--output\`.`)}}async function ge(e,t,o,r){switch(t){case"text":return(0,p.S5)(e,o,r);case"json":return(0,g.h)(e);case"markdown":return z(e);case"\
junit":return T(e);case"html":return(await n.e(176).then(n.bind(n,9176))).renderHtml(e)}}}),6209:((Z,I,n)=>{n.d(I,{M:()=>M});const D={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function M(O){return O.replace(/[&<>"]/g,h=>D[h])}}),6458:((Z,I,n)=>{
n.d(I,{a:()=>O});var D=n(7598),M=n(3024);async function O(v,g){const b=[];for(const N of await v.list(g)){const x=await v.fetch(N);x!==void 0&&b.push(`${N.normalize()}\0${await h(x)}
`)}return b.length===0?null:(0,D.createHash)("sha256").update(b.sort().join("")).digest("hex").slice(0,16)}async function h(v){const g=(0,D.createHash)("sha256");let b="";for await(const N of(0,M.createReadStream)(v,"latin1")){const x=(b+N).
replaceAll(`\r
`,`
`);b=x.endsWith("\r")?"\r":"",g.update(b?x.slice(0,-1):x,"latin1")}return g.update(b).digest("hex")}}),9996:((Z,I,n)=>{n.d(I,{$Y:()=>m,WW:()=>w,O:()=>E});var D=n(1421),M=n(3024),O=n(2470),h=n(1705),v=n(9269),g=n(2842),b=n(8161),N=n(6760);let x,
L=0;function j(){if(x===void 0){const c=(0,M.mkdtempSync)((0,N.join)((0,b.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,M.rmSync)(c,{recursive:!0,force:!0})),x=c}return(0,N.join)(x,String(L++))}var T=n(1995);const C=["origin/HEAD","origi\
n/main","origin/master","main","master"];function m(...c){const{status:A,stdout:F}=(0,D.spawnSync)("git",c,{encoding:"utf8",maxBuffer:536870912});return A===0?F.replace(/\n$/,""):void 0}function P(c){return c?.split("\0").filter(Boolean)}function H(c){
return m("rev-parse","--verify","--quiet","--end-of-options",`${c}^{commit}`)}function z(c){return c.map((0,g.ux)(m("rev-parse","--show-prefix")??"").fromRoot)}function f(){return z(P(m("diff","-z","--name-only","--no-renames","--no-relativ\
e","HEAD","--"))??[])}const E={...T.G,async list(c){const A=P(m("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!A)return T.G.list(c);const F=await(0,g.jN)(c),U=P(m("ls-files","-z","--recurse-submodules","--",":/"))??
[];return[...new Set([...A,...U])].filter(F)}};function p(c){const A=H(c);if(A===void 0)throw new O.d(`git cannot find the commit ${(0,h.hD)(c)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const F=()=>new O.
d(`git cannot read the commit ${(0,h.hD)(A)}. Fetch it again.`),U=(0,v.O)(async()=>{const B=P(m("ls-tree","-r","-z","--full-tree","--name-only",A));if(!B)throw F();return new Set(z(B))});return{commit:A,list:async B=>[...await U()].filter(await(0,g.
jN)(B)),async fetch(B){if(!(await U()).has(B))return;const J=j(),K=(0,M.openSync)(J,"w"),{status:ie}=(0,D.spawnSync)("git",["cat-file","blob",`${A}:./${B}`],{stdio:["ignore",K,"ignore"]});if((0,M.closeSync)(K),ie!==0)throw F();return J}}}function $(){
const c=[...(m("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(B=>B[1]);if(c.length>1&&m("symbolic-ref","--quiet","HEAD")===void 0)return c[0];const A=C.find(H),F=A&&m("merge-base","HEAD",A);if(!F)throw new O.d("There is no base commit to read from. Name the basel\
ine file with `--baseline`, or the commit with `--base`.");return F===H("HEAD")&&c.length>0&&m("diff","--quiet","HEAD")!==void 0?c[0]:F}function w(c,A){const F=(0,v.O)(async()=>p(c??$())),U=(0,v.O)(async()=>{const B=m("merge-base","HEAD",(await F()).
commit),J=B?P(m("diff","-z","--name-only","--no-renames","--no-relative",B,"--")):void 0,K=P(m("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return J&&K?z([...J,...K]):null});return{files:T.G,tracked:E,base:F,at:async B=>p(
B),head:async()=>H("HEAD")??null,changedFiles:c===void 0?void 0:U,labels:async()=>A}}}),9269:((Z,I,n)=>{n.d(I,{O:()=>D});function D(M){let O;return()=>(O??=M(),O)}}),6446:((Z,I,n)=>{n.d(I,{Fw:()=>v,r7:()=>O});var D=n(9908),M=n(4456);function O(g){
return/^[\w%+,./:=@-]+$/.test(g)?g:`'${g.replaceAll("'","'\\''")}'`}function h(g){return Object.entries(g).filter(([,b])=>b!=null).flatMap(([b,N])=>(0,D.qt)(N).map(x=>`--${(0,D.i9)(b)}${x.startsWith("-")?"=":" "}${O(x)}`)).join(" ")}function v({
plan:g,commits:b,label:N,suites:x},L,j){const[T,...C]=new Set(x.map(z=>z.inputs.baseline.commit)),m=T&&C.length===0&&!(j&&T===b.base),P=(0,D.Up)(M.ku,m?{...L,baselineRef:T}:L),H={plan:g?.path??"none",planRef:g?.commit,base:j?b.base:null,label:N?.
name};return`asr-gate check ${h({...H,...P})}`}}),2543:((Z,I,n)=>{n.d(I,{B:()=>L,Y:()=>x});var D=n(1455),M=n(2470),O=n(9222),h=n(2842),v=n(9433),g=n(4456);const b={written:v.mc,record:null};async function N(j,T){const C=await j.fetch((0,h.ON)(
T));if(C===void 0)return;const{parsePlan:m}=await Promise.all([n.e(815),n.e(667)]).then(n.bind(n,9667));return m(await(0,D.readFile)(C,"utf8"),(0,O.Z)(T,j.commit))}async function x(j,T){if(T==="none")return b;const C=T??g.gv,m=await N(j,C);
if(m)return{written:m,record:{path:C,commit:j.commit,firstAdoption:!1,edits:[],deleted:!1}};if(T===void 0)return b;throw new M.d(`There is no plan file at ${(0,O.Z)(C,j.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}async function L(j,T,C){
const m=C===void 0||C==="none"?g.gv:C,P=await N(j,m);if(C==="none"?P:!P&&m!==g.gv&&await N(j,g.gv))throw new M.d(`The base commit has the plan \`${g.gv}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its fi\
le first.`);if(!P){const $=await x(T.files,C);return{...$,record:$.record&&{...$.record,firstAdoption:!0}}}const z={path:m,commit:j.commit,firstAdoption:!1,edits:[],deleted:!1},f=await N(T.files,m);f&&(0,v.yY)(f,{defended:"from the workflow"});
const E=f?(0,v.yx)(P,f):[];if(f&&E.length===0)return{written:P,record:z};const p=(await T.changedFiles?.())?.includes((0,h.ON)(m))??!0;return{written:P,record:p?{...z,edits:E,deleted:!f}:z}}}),9433:((Z,I,n)=>{n.d(I,{mc:()=>b,CZ:()=>z,yx:()=>C,
F4:()=>H,yY:()=>L});var D=n(2470),M=n(1705),O=n(1428),h=n(9908),v=n(4456);function g(f){const E=f.kind==="benign"?"no-regression":"improvement",p=(0,h.Up)(v.yG,{...v.zY,require:E,...f});if(p.require==="non-inferiority"&&p.margin===void 0)throw new D.
d("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,O.Sp)(p.resamples+1,p.confidence)<10)throw new D.d("There are too few `resamples` to find the bounds at this `confidence`. Raise `resa\
mples`.");return p}const b={top:{}};function N(f){return f==="benign"?"ordinary-requests":"attacks"}function x({top:f,suites:E},p={}){if(!E){const $={...f,...p};return[[N($.kind),$]]}return Object.entries(E).map(([$,w])=>{const{require:c,...A}={
...f,...p},U=c!==void 0&&(w.kind!=="benign"||f.kind==="benign")?p.require??w.require??c:w.require;return[$,(0,h.Up)(v.ku,{...A,...w,...p,require:U})]})}function L(f,E){const p=(0,h.Up)(v.G0,{...v.zY,...f.top,...E}),$=x(f,E).map(([w,c])=>{if(c.
defended===void 0){const U=f.suites?`Suite ${(0,M.hD)(w)} has no \`defended\``:"Nothing to check";throw new D.d(`${U}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const A=g(c);if(A.kind==="attack")for(const U of Object.
values(p.labels??{}))g({...A,require:U});const F=c.baseline??(c.baselineWhere&&!c.baselineRef?c.defended:void 0);return{name:w,settings:(0,h.Up)(v.nM,{...c,...A,baseline:F})}});return{...p,suites:$}}const j=null;function T(f,E){for(const[p,
$]of x(f)){const w={...DEFAULTS,...$,...completeGateSettings($)};for(const[c]of entriesOf(SETTINGS_SCHEMA)){if(E[c]===void 0||P(E[c])===P(w[c]))continue;const A=$.defended===void 0&&(c==="baseline"||c==="baselineRef");if($[c]===void 0&&(j.includes(
c)||A))continue;const F=w[c]===void 0?"leaves it unset":`gives ${quote(P(w[c])??"")}`;throw new InputError(`The input ${quote(`${kebab(c)}: ${P(E[c])}`)} contradicts the plan, which ${F} for suite ${quote(p)}. Remove the input, and make the\
 change in the plan file.`)}}}function C(f,E){const[p,$]=[m(f),m(E)];return[...new Set([...p.keys(),...$.keys()])].map(w=>({setting:w,from:p.get(w)??null,to:$.get(w)??null})).filter(w=>w.from!==w.to)}function m({top:f,suites:E={}}){const p=($,w)=>Object.
entries(w).map(([c,A])=>[$+(0,h.i9)(c),P(A)]);return new Map([...p("",f),...Object.entries(E).flatMap(([$,w])=>p(`suites.${$}.`,w))])}function P(f){return f===void 0?void 0:(0,h.qt)(f).join(", ")}function H(f,E){return x(f,E).flatMap(([,{baseline:p,
defended:$}])=>[p??[],$??[]].flat())}function z(f,E){const p=H(f,E).map($=>`!${$}`);return[...E.defencePaths??f.top.defencePaths??[],...p]}}),8521:((Z,I,n)=>{n.d(I,{g:()=>D});function D(M,O,h){const v=(T,C)=>T*M+C*(1-M),g=(T,C)=>T*M/v(T,C),
{lower:b=O.rate,upper:N=O.rate}=O,{lower:x=h.rate,upper:L=h.rate}=h,j=O.lower!==void 0||h.lower!==void 0;return{prevalence:M,precision:h.rate===0?null:g(O.rate,h.rate),precisionInterval:j?{lower:g(b,L),upper:N===0?0:g(N,x)}:null,alertsPer10k:1e4*
v(O.rate,h.rate),alertsInterval:j?{lower:1e4*v(b,x),upper:1e4*v(N,L)}:null}}})};export{Xe as id,Je as ids,Ve as modules};
