"use strict";exports.id=468,exports.ids=[468],exports.modules={4419:((F,x,e)=>{e.d(x,{CE:()=>$,Tm:()=>g,bv:()=>w});var d=e(61),f=e(1995),S=e(4956),O=e(6485),p=e(4456),y=e(9342);const g={...p.l4,trials:p.yG.trials},w={...g,baselineWhere:p.nM.baselineWhere,
defendedWhere:p.nM.defendedWhere};function $(M,R,j){const T={kind:p.zY.kind,trials:p.zY.trials,...M};return(0,y.E0)(async h=>{const m=await(0,d.P)(f.G,R);return j===void 0?(0,S.U1)(m,(0,O.z)("baseline",T),h):(await(0,S.$T)({baseline:m,defended:await(0,d.
P)(f.G,j)},T,h)).pairs})}}),6468:((F,x,e)=>{e.r(x),e.d(x,{init:()=>b});var d=e(3024),f=e(6760),S=e(3136),O=e(8815),p=e(1002),y=e(2282),g=e(2470),w=e(1705),$=e(7187),M=e(650),R=e(9996),j=e(2842),T=e(9908),h=e(9433),m=e(4456),P=e(377),z=e(4419),
a=e(9342),l=e(6446);const s=t=>(0,O.As)(t,{lineWidth:0,blockQuote:!1,defaultStringType:t.includes(`
`)?"QUOTE_DOUBLE":"PLAIN",doubleQuotedAsJSON:!0}).trimEnd(),r=`      - uses: actions/checkout@v5
        with:
          persist-credentials: false`;function u({action:t,evaluate:o,defended:v}){const E=o===void 0?void 0:c(o,v);return`name: asr-gate
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: true
jobs:
${E?.job??""}  asr-gate:
${E?`    needs: evaluate
`:""}    if: \${{ !cancelled() }} # a skipped job would count as a pass
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
${r}
${E?.download??""}      - uses: ${s(t)}
`}function c(t,o){const v=`      - name: Remove committed outcomes, so that only this run's can be judged
        run: ${s(`git rm -rq --ignore-unmatch -- ${(0,l.r)(`:(glob)${o}`)}`)}
`;return{job:`  evaluate:
    runs-on: ubuntu-latest
    steps:
${r}
${v}      - run: ${s(`mkdir -p ${(0,l.r)(D(o))}`)}
      - run: ${s(t)}
      - uses: actions/upload-artifact@v4
        with:
          name: outcomes
          path: ${s(o)}
          if-no-files-found: error
          retention-days: 7
`,download:`${v}      - uses: actions/download-artifact@v5
        if: \${{ needs.evaluate.result == 'success' }}
        with:
          name: outcomes
          path: ${s(D(o))}
`}}function D(t){if((0,d.existsSync)(t)&&(0,d.statSync)(t).isDirectory())return t;let o=f.posix.dirname(t);for(;(0,j.fg)(o);)o=f.posix.dirname(o);return o}const n=".github/workflows/asr-gate.yml",i=".github/actions/asr-gate",b={usage:"asr-g\
ate init --defended <file> [--baseline <file>] [flags]",about:"Writes a plan file and a workflow for your outcome files, with a copy of the Action. Run it at the root of your repository. Any setting given goes into the plan.",examples:["asr\
-gate init --baseline evals/before.csv --defended evals/after.csv","asr-gate init --defended evals/outcomes.csv --defence-paths 'src/filter/**' --evaluate 'make evals'"],flags:{evaluate:{...P.Qq,about:"A command that writes the defended out\
comes in CI. Without it, pull requests commit them."},action:{...P.Qq,about:`Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${i}\`.`},force:{...P.GX,about:"Overwrites the files if they exist."},...m.
ku},async run(t){if(t.defended===void 0)throw new g.dz("Name your outcome files, as in `asr-gate init --baseline before.csv --defended after.csv`.");if((0,R.$Y)("rev-parse","--show-prefix"))throw new g.dz("GitHub reads workflows at the root\
 of the repository. Run `asr-gate init` there.");const o=[m.gv,n,...t.action?[]:[i]],v=o.filter(H=>(0,d.existsSync)(H));if(v.length>0&&!t.force)throw new g.dz(`${(0,w._R)(v)} would be overwritten, so nothing was written. Add \`--force\` if yo\
u mean that.`);if(t.defencePaths&&(await R.O.list(t.defencePaths)).length===0)throw new g.dz(`No file matches ${(0,w._R)(t.defencePaths)}. Check \`--defence-paths\`.`);const E=await A(t,C(t.defended),t.baseline&&C(t.baseline)),W=(0,T.Up)(m.
G0,t),[{name:N}]=(0,h.yY)({top:{...W,...E}},{}).suites,k=t.action?"":`# yaml-language-server: $schema=${f.posix.relative(".github",i)}/plan.schema.json
`;return L(m.gv,k+(0,O.As)({...U(W),suites:{[N]:U(E)}})),L(n,u({action:t.action??`./${i}`,evaluate:t.evaluate,defended:E.defended})),t.action||I(),(0,a.ZF)("text",{},[(0,$.FY)(`Wrote ${(0,w._R)(o)}. The plan asks for ${(0,M.LS)(E.plannedN??
0,"prompt")}.`),...(0,$.p_)(G(t,E))])}};function C(t){const o=(0,j.ON)(t);if(o.startsWith("../"))throw new g.dz(`${(0,w.hD)(t)} is outside the repository, where a workflow cannot read it. Copy it in first.`);return o}async function A(t,o,v){
const E=v!==void 0&&(t.evaluate===void 0||(0,d.existsSync)(o)),W=(0,y.N)((await(0,z.CE)(t,v??o,E?o:void 0)).complete),N={plannedN:(0,p.mQ)(W,"baseline").prompts,plannedTemplates:W.independent?void 0:W.groupings[0].length};return{...(0,T.Up)(
m.nM,{...N,...t,baseline:v,defended:o}),defended:o}}function U(t){return Object.fromEntries(Object.entries(t).map(([o,v])=>[(0,T.i9)(o),v]))}function L(t,o){(0,d.mkdirSync)((0,f.dirname)(t),{recursive:!0}),(0,d.writeFileSync)(t,o)}function I(){
const t=(0,f.join)((0,f.dirname)((0,S.fileURLToPath)(require("url").pathToFileURL(__filename).href)),"..",".."),o=(...v)=>[t,...v].join("/");(0,d.rmSync)((0,f.join)(i,"bundle"),{recursive:!0,force:!0}),(0,d.cpSync)(o("dist","action"),(0,f.join)(
i,"bundle"),{recursive:!0});for(const v of["plan.schema.json","LICENSE"])(0,d.cpSync)(o(v),(0,f.join)(i,v));L((0,f.join)(i,"action.yml"),(0,d.readFileSync)(o("action.yml"),"utf8").replace("dist/action/","bundle/"))}function G({evaluate:t,defencePaths:o,
baselineRef:v},{baseline:E,defended:W=""}){return[E===void 0?`Commit these and ${(0,w.hD)(W)} to the default branch. That copy is the baseline for later pull requests.`:`Commit these with ${(0,w._R)(t?[E]:[...new Set([E,W])])}, and open a p\
ull request. \`asr-gate check\` gives its verdict now.`,...E===void 0||E===W||v?[]:["Once the baseline is merged, add `baseline-ref: base` to the suite, so that no pull request can edit what it is judged against."],...t?["Add the steps that\
 your evaluation needs, such as installs and secrets, to the `evaluate` job."]:[],...o?[]:["Add `defence-paths` to the plan before you make the check required. Until then, the gate cannot tell which pull requests change the defence."]]}}),9996:((F,x,e)=>{
e.d(x,{li:()=>s,$Y:()=>h,WW:()=>D,O:()=>r});var d=e(1421),f=e(3024),S=e(2470),O=e(1705),p=e(9269),y=e(2842),g=e(8161),w=e(6760);let $,M=0;function R(){if($===void 0){const n=(0,f.mkdtempSync)((0,w.join)((0,g.tmpdir)(),"asr-gate-"));process.
on("exit",()=>(0,f.rmSync)(n,{recursive:!0,force:!0})),$=n}return(0,w.join)($,String(M++))}var j=e(1995);const T=["origin/HEAD","origin/main","origin/master","main","master"];function h(...n){const{status:i,stdout:b}=(0,d.spawnSync)("git",n,
{encoding:"utf8",maxBuffer:536870912});return i===0?b.replace(/\n$/,""):void 0}function m(n){return n?.split("\0").filter(Boolean)}function P(n){return h("rev-parse","--verify","--quiet","--end-of-options",`${n}^{commit}`)}function z(n){return n.
map((0,y.ux)(h("rev-parse","--show-prefix")??"").fromRoot)}function a(n){return m(h("diff","-z","--name-only","--no-renames","--no-relative",n,"--"))}function l(){return z(a("HEAD")??[])}function s(n){const i=new Set(m(h("ls-files","-z")));
if(!n.every(C=>i.has(C)))return!1;const b=new Set(l());return!n.some(C=>b.has(C))}const r={...j.G,async list(n){const i=m(h("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!i)return j.G.list(n);const b=await(0,y.jN)(
n),C=m(h("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...i,...C])].filter(b)}};function u(n){const i=P(n);if(i===void 0)throw new S.dz(`git cannot find the commit ${(0,O.hD)(n)}. Check its name, run this inside \
the repository, and fetch it if the clone is shallow.`);const b=()=>new S.dz(`git cannot read the commit ${(0,O.hD)(i)}. Fetch it again.`),C=(0,p.O)(async()=>{const A=m(h("ls-tree","-r","-z","--full-tree","--name-only",i));if(!A)throw b();return new Set(
z(A))});return{commit:i,list:async A=>[...await C()].filter(await(0,y.jN)(A)),async fetch(A){if(!(await C()).has(A))return;const U=R(),L=(0,f.openSync)(U,"w"),{status:I}=(0,d.spawnSync)("git",["cat-file","blob",`${i}:./${A}`],{stdio:["ignor\
e",L,"ignore"]});if((0,f.closeSync)(L),I!==0)throw b();return U}}}function c(){const n=[...(h("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(A=>A[1]);if(n.length>1&&h("symbolic-ref","--quiet","HEAD")===void 0)return n[0];const i=T.find(P),b=i&&h("merge-base","HEAD",i);if(!b)throw new S.dz("There is no base commit to read from. Name the base\
line file with `--baseline`, or the commit with `--base`.");return b===P("HEAD")&&n.length>0&&h("diff","--quiet","HEAD")!==void 0?n[0]:b}function D(n,i){const b=(0,p.O)(async()=>u(n??c())),C=(0,p.O)(async()=>{const A=h("merge-base","HEAD",(await b()).
commit),U=A?a(A):void 0,L=m(h("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return U&&L?z([...U,...L]):null});return{files:j.G,tracked:r,base:b,at:async A=>u(A),head:async()=>P("HEAD")??null,changedFiles:n===void 0?
void 0:C,labels:async()=>i}}}),9269:((F,x,e)=>{e.d(x,{O:()=>d});function d(f){let S;return()=>(S??=f(),S)}}),6446:((F,x,e)=>{e.d(x,{F:()=>p,r:()=>S});var d=e(9908),f=e(4456);function S(y){return/^[\w%+,./:=@-]+$/.test(y)?y:`'${y.replaceAll(
"'","'\\''")}'`}function O(y){return Object.entries(y).filter(([,g])=>g!=null).flatMap(([g,w])=>(0,d.qt)(w).map($=>`--${(0,d.i9)(g)}${$.startsWith("-")?"=":" "}${S($)}`)).join(" ")}function p({plan:y,commits:g,label:w,suites:$},M,R){const[j,
...T]=new Set($.map(z=>z.inputs.baseline.commit)),h=j&&T.length===0&&!(R&&j===g.base),m=(0,d.Up)(f.ku,h?{...M,baselineRef:j}:M),P={plan:y?.path??"none",planRef:y?.commit,base:R?g.base:null,label:w?.name};return`asr-gate check ${O({...P,...m})}`}}),
9433:((F,x,e)=>{e.d(x,{mc:()=>g,CZ:()=>z,yx:()=>T,F4:()=>P,yY:()=>M});var d=e(2470),f=e(1705),S=e(1428),O=e(9908),p=e(4456);function y(a){const l=a.kind==="benign"?"no-regression":"improvement",s=(0,O.Up)(p.yG,{...p.zY,require:l,...a});if(s.
require==="non-inferiority"&&s.margin===void 0)throw new d.dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,S.Sp)(s.resamples+1,s.confidence)<10)throw new d.dz("There are too few `re\
samples` to find the bounds at this `confidence`. Raise `resamples`.");return s}const g={top:{}};function w(a){return a==="benign"?"ordinary-requests":"attacks"}function $({top:a,suites:l},s={}){if(!l){const r={...a,...s};return[[w(r.kind),
r]]}return Object.entries(l).map(([r,u])=>{const{require:c,...D}={...a,...s},i=c!==void 0&&(u.kind!=="benign"||a.kind==="benign")?s.require??u.require??c:u.require;return[r,(0,O.Up)(p.ku,{...D,...u,...s,require:i})]})}function M(a,l){const s=(0,O.
Up)(p.G0,{...p.zY,...a.top,...l}),r=$(a,l).map(([u,c])=>{if(c.defended===void 0){const i=a.suites?`Suite ${(0,f.hD)(u)} has no \`defended\``:"Nothing to check";throw new d.dz(`${i}. Set \`defended\` to the file of outcomes with the change, or\
 run \`asr-gate init\`.`)}const D=y(c);if(D.kind==="attack")for(const i of Object.values(s.labels??{}))y({...D,require:i});const n=c.baseline??(c.baselineWhere&&!c.baselineRef?c.defended:void 0);return{name:u,settings:(0,O.Up)(p.nM,{...c,...D,
baseline:n})}});return{...s,suites:r}}const R=null;function j(a,l){for(const[s,r]of $(a)){const u={...DEFAULTS,...r,...completeGateSettings(r)};for(const[c]of entriesOf(SETTINGS_SCHEMA)){if(l[c]===void 0||m(l[c])===m(u[c]))continue;const D=r.
defended===void 0&&(c==="baseline"||c==="baselineRef");if(r[c]===void 0&&(R.includes(c)||D))continue;const n=u[c]===void 0?"leaves it unset":`gives ${quote(m(u[c])??"")}`;throw new InputError(`The input ${quote(`${kebab(c)}: ${m(l[c])}`)} c\
ontradicts the plan, which ${n} for suite ${quote(s)}. Remove the input, and make the change in the plan file.`)}}}function T(a,l){const[s,r]=[h(a),h(l)];return[...new Set([...s.keys(),...r.keys()])].map(u=>({setting:u,from:s.get(u)??null,to:r.
get(u)??null})).filter(u=>u.from!==u.to)}function h({top:a,suites:l={}}){const s=(r,u)=>Object.entries(u).map(([c,D])=>[r+(0,O.i9)(c),m(D)]);return new Map([...s("",a),...Object.entries(l).flatMap(([r,u])=>s(`suites.${r}.`,u))])}function m(a){
return a===void 0?void 0:(0,O.qt)(a).join(", ")}function P(a,l){return $(a,l).flatMap(([,{baseline:s,defended:r}])=>[s??[],r??[]].flat())}function z(a,l){const s=P(a,l).map(r=>`!${r}`);return[...l.defencePaths??a.top.defencePaths??[],...s]}})};
