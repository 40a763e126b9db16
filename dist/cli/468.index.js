"use strict";exports.id=468,exports.ids=[468],exports.modules={4419:((U,C,e)=>{e.d(C,{CE:()=>b,Tm:()=>v,bv:()=>w});var u=e(61),m=e(1995),$=e(4956),p=e(4456),O=e(9342);const v={...p.l4,trials:p.yG.trials},w={...v,baselineWhere:p.nM.baselineWhere,defendedWhere:p.
nM.defendedWhere};function b(E,R,P){const j={kind:p.zY.kind,trials:p.zY.trials,...E};return(0,O.E0)(async T=>{const l=await(0,u.P)(m.G,R);return P===void 0?(0,$.U1)(l,(0,$.zc)("baseline",j),T):(await(0,$.$T)({baseline:l,defended:await(0,u.P)(
m.G,P)},j,T)).pairs})}}),6468:((U,C,e)=>{e.r(C),e.d(C,{init:()=>x});var u=e(3024),m=e(6760),$=e(3136),p=e(8815),O=e(1002),v=e(2282),w=e(2470),b=e(1705),E=e(7187),R=e(650),P=e(9996),j=e(2842),T=e(9908),l=e(9433),g=e(4456),D=e(377),M=e(4419),
i=e(9342),f=e(6446);const s=t=>(0,p.As)(t,{lineWidth:0,blockQuote:!1,defaultStringType:t.includes(`
`)?"QUOTE_DOUBLE":"PLAIN",doubleQuotedAsJSON:!0}).trimEnd(),r=`      - uses: actions/checkout@v5
        with:
          persist-credentials: false`;function d({action:t,evaluate:o,defended:y}){const A=o===void 0?void 0:c(o,y);return`name: asr-gate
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
${A?.job??""}  asr-gate:
${A?`    needs: evaluate
`:""}    if: \${{ !cancelled() }} # a skipped job would count as a pass
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
${r}
${A?.download??""}      - uses: ${s(t)}
`}function c(t,o){const y=`      - name: Remove committed outcomes, so that only this run's can be judged
        run: ${s(`git rm -rq --ignore-unmatch -- ${(0,f.r)(`:(glob)${o}`)}`)}
`;return{job:`  evaluate:
    runs-on: ubuntu-latest
    steps:
${r}
${y}      - run: ${s(`mkdir -p ${(0,f.r)(n(o))}`)}
      - run: ${s(t)}
      - uses: actions/upload-artifact@v4
        with:
          name: outcomes
          path: ${s(o)}
          if-no-files-found: error
          retention-days: 7
`,download:`${y}      - uses: actions/download-artifact@v5
        if: \${{ needs.evaluate.result == 'success' }}
        with:
          name: outcomes
          path: ${s(n(o))}
`}}function n(t){if((0,u.existsSync)(t)&&(0,u.statSync)(t).isDirectory())return t;let o=m.posix.dirname(t);for(;(0,j.fg)(o);)o=m.posix.dirname(o);return o}const h=".github/workflows/asr-gate.yml",a=".github/actions/asr-gate",x={usage:"asr-g\
ate init --defended <file> [--baseline <file>] [flags]",about:"Writes a plan file and a workflow for your outcome files, with a copy of the Action. Run it at the root of your repository. Any setting given goes into the plan.",examples:["asr\
-gate init --baseline evals/before.csv --defended evals/after.csv","asr-gate init --defended evals/outcomes.csv --defence-paths 'src/filter/**' --evaluate 'make evals'"],flags:{evaluate:{...D.Qq,about:"A command that writes the defended out\
comes in CI. Without it, pull requests commit them."},action:{...D.Qq,about:`Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${a}\`.`},force:{...D.GX,about:"Overwrites the files if they exist."},...g.
ku},async run(t){if(t.defended===void 0)throw new w.dz("Name your outcome files, as in `asr-gate init --baseline before.csv --defended after.csv`.");if((0,P.$Y)("rev-parse","--show-prefix"))throw new w.dz("GitHub reads workflows at the root\
 of the repository. Run `asr-gate init` there.");const o=[g.gv,h,...t.action?[]:[a]],y=o.filter(H=>(0,u.existsSync)(H));if(y.length>0&&!t.force)throw new w.dz(`${(0,b._R)(y)} would be overwritten, so nothing was written. Add \`--force\` if yo\
u mean that.`);if(t.defencePaths&&(await P.O.list(t.defencePaths)).length===0)throw new w.dz(`No file matches ${(0,b._R)(t.defencePaths)}. Check \`--defence-paths\`.`);const A=await L(t,S(t.defended),t.baseline&&S(t.baseline)),z=(0,T.Up)(g.
G0,t),[{name:N}]=(0,l.yY)({top:{...z,...A}},{}).suites,k=t.action?"":`# yaml-language-server: $schema=${m.posix.relative(".github",a)}/plan.schema.json
`;return F(g.gv,k+(0,p.As)({...W(z),suites:{[N]:W(A)}})),F(h,d({action:t.action??`./${a}`,evaluate:t.evaluate,defended:A.defended})),t.action||G(),(0,i.ZF)("text",{},[(0,E.FY)(`Wrote ${(0,b._R)(o)}. The plan asks for ${(0,R.LS)(A.plannedN??
0,"prompt")}.`),...(0,E.p_)(I(t,A))])}};function S(t){const o=(0,j.ON)(t);if(o.startsWith("../"))throw new w.dz(`${(0,b.hD)(t)} is outside the repository, where a workflow cannot read it. Copy it in first.`);return o}async function L(t,o,y){
const A=y!==void 0&&(t.evaluate===void 0||(0,u.existsSync)(o)),z=(0,v.N)((await(0,M.CE)(t,y??o,A?o:void 0)).complete),N={plannedN:(0,O.mQ)(z,"baseline").prompts,plannedTemplates:z.independent?void 0:z.groupings[0].length};return{...(0,T.Up)(
g.nM,{...N,...t,baseline:y,defended:o}),defended:o}}function W(t){return Object.fromEntries(Object.entries(t).map(([o,y])=>[(0,T.i9)(o),y]))}function F(t,o){(0,u.mkdirSync)((0,m.dirname)(t),{recursive:!0}),(0,u.writeFileSync)(t,o)}function G(){
const t=(0,m.join)((0,m.dirname)((0,$.fileURLToPath)(require("url").pathToFileURL(__filename).href)),"..",".."),o=(...y)=>[t,...y].join("/");(0,u.rmSync)((0,m.join)(a,"bundle"),{recursive:!0,force:!0}),(0,u.cpSync)(o("dist","action"),(0,m.join)(
a,"bundle"),{recursive:!0});for(const y of["plan.schema.json","LICENSE"])(0,u.cpSync)(o(y),(0,m.join)(a,y));F((0,m.join)(a,"action.yml"),(0,u.readFileSync)(o("action.yml"),"utf8").replace("dist/action/","bundle/"))}function I({evaluate:t,defencePaths:o,
baselineRef:y},{baseline:A,defended:z=""}){return[A===void 0?`Commit these and ${(0,b.hD)(z)} to the default branch. That copy is the baseline for later pull requests.`:`Commit these with ${(0,b._R)(t?[A]:[...new Set([A,z])])}, and open a p\
ull request. \`asr-gate check\` gives its verdict now.`,...A===void 0||A===z||y?[]:["Once the baseline is merged, add `baseline-ref: base` to the suite, so that no pull request can edit what it is judged against."],...t?["Add the steps that\
 your evaluation needs, such as installs and secrets, to the `evaluate` job."]:[],...o?[]:["Add `defence-paths` to the plan before you make the check required. Until then, the gate cannot tell which pull requests change the defence."]]}}),9996:((U,C,e)=>{
e.d(C,{li:()=>f,$Y:()=>l,WW:()=>c,O:()=>s});var u=e(1421),m=e(3024),$=e(2470),p=e(1705),O=e(9269),v=e(2842),w=e(8161),b=e(6760);let E,R=0;function P(){if(E===void 0){const n=(0,m.mkdtempSync)((0,b.join)((0,w.tmpdir)(),"asr-gate-"));process.
on("exit",()=>(0,m.rmSync)(n,{recursive:!0,force:!0})),E=n}return(0,b.join)(E,String(R++))}var j=e(1995);const T=["origin/HEAD","origin/main","origin/master","main","master"];function l(...n){const{status:h,stdout:a}=(0,u.spawnSync)("git",n,
{encoding:"utf8",maxBuffer:536870912});return h===0?a.replace(/\n$/,""):void 0}function g(n){return n?.split("\0").filter(Boolean)}function D(n){return l("rev-parse","--verify","--quiet","--end-of-options",`${n}^{commit}`)}function M(n){return n.
map((0,v.ux)(l("rev-parse","--show-prefix")??"").fromRoot)}function i(){return M(g(l("diff","-z","--name-only","--no-renames","--no-relative","HEAD","--"))??[])}function f(n){const h=new Set(g(l("ls-files","-z")));if(!n.every(x=>h.has(x)))return!1;
const a=new Set(i());return!n.some(x=>a.has(x))}const s={...j.G,async list(n){const h=g(l("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!h)return j.G.list(n);const a=await(0,v.jN)(n),x=g(l("ls-files","-z","--recu\
rse-submodules","--",":/"))??[];return[...new Set([...h,...x])].filter(a)}};function r(n){const h=D(n);if(h===void 0)throw new $.dz(`git cannot find the commit ${(0,p.hD)(n)}. Check its name, run this inside the repository, and fetch it if \
the clone is shallow.`);const a=()=>new $.dz(`git cannot read the commit ${(0,p.hD)(h)}. Fetch it again.`),x=(0,O.O)(async()=>{const S=g(l("ls-tree","-r","-z","--full-tree","--name-only",h));if(!S)throw a();return new Set(M(S))});return{commit:h,
list:async S=>[...await x()].filter(await(0,v.jN)(S)),async fetch(S){if(!(await x()).has(S))return;const L=P(),W=(0,m.openSync)(L,"w"),{status:F}=(0,u.spawnSync)("git",["cat-file","blob",`${h}:./${S}`],{stdio:["ignore",W,"ignore"]});if((0,m.
closeSync)(W),F!==0)throw a();return L}}}function d(){const n=[...(l("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(S=>S[1]);if(n.length>1&&l("symbolic-ref","--quiet","HEAD")===void 0)return n[0];const h=T.find(D),a=h&&l("merge-base","HEAD",h);if(!a)throw new $.dz("There is no base commit to read from. Name the base\
line file with `--baseline`, or the commit with `--base`.");return a===D("HEAD")&&n.length>0&&l("diff","--quiet","HEAD")!==void 0?n[0]:a}function c(n,h){const a=(0,O.O)(async()=>r(n??d())),x=(0,O.O)(async()=>{const S=l("merge-base","HEAD",(await a()).
commit),L=S?g(l("diff","-z","--name-only","--no-renames","--no-relative",S,"--")):void 0,W=g(l("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return L&&W?M([...L,...W]):null});return{files:j.G,tracked:s,base:a,at:async S=>r(
S),head:async()=>D("HEAD")??null,changedFiles:n===void 0?void 0:x,labels:async()=>h}}}),9269:((U,C,e)=>{e.d(C,{O:()=>u});function u(m){let $;return()=>($??=m(),$)}}),6446:((U,C,e)=>{e.d(C,{F:()=>O,r:()=>$});var u=e(9908),m=e(4456);function $(v){
return/^[\w%+,./:=@-]+$/.test(v)?v:`'${v.replaceAll("'","'\\''")}'`}function p(v){return Object.entries(v).filter(([,w])=>w!=null).flatMap(([w,b])=>(0,u.qt)(b).map(E=>`--${(0,u.i9)(w)}${E.startsWith("-")?"=":" "}${$(E)}`)).join(" ")}function O({
plan:v,commits:w,label:b,suites:E},R,P){const[j,...T]=new Set(E.map(M=>M.inputs.baseline.commit)),l=j&&T.length===0&&!(P&&j===w.base),g=(0,u.Up)(m.ku,l?{...R,baselineRef:j}:R),D={plan:v?.path??"none",planRef:v?.commit,base:P?w.base:null,label:b?.
name};return`asr-gate check ${p({...D,...g})}`}}),9433:((U,C,e)=>{e.d(C,{mc:()=>w,CZ:()=>M,yx:()=>T,F4:()=>D,yY:()=>R});var u=e(2470),m=e(1705),$=e(1428),p=e(9908),O=e(4456);function v(i){const f=i.kind==="benign"?"no-regression":"improveme\
nt",s=(0,p.Up)(O.yG,{...O.zY,require:f,...i});if(s.require==="non-inferiority"&&s.margin===void 0)throw new u.dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,$.Sp)(s.resamples+1,s.confidence)<
10)throw new u.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return s}const w={top:{}};function b(i){return i==="benign"?"ordinary-requests":"attacks"}function E({top:i,suites:f},s={}){if(!f){
const r={...i,...s};return[[b(r.kind),r]]}return Object.entries(f).map(([r,d])=>{const{require:c,...n}={...i,...s},a=c!==void 0&&(d.kind!=="benign"||i.kind==="benign")?s.require??d.require??c:d.require;return[r,(0,p.Up)(O.ku,{...n,...d,...s,
require:a})]})}function R(i,f){const s=(0,p.Up)(O.G0,{...O.zY,...i.top,...f}),r=E(i,f).map(([d,c])=>{if(c.defended===void 0){const a=i.suites?`Suite ${(0,m.hD)(d)} has no \`defended\``:"Nothing to check";throw new u.dz(`${a}. Set \`defended\`\
 to the file of outcomes with the change, or run \`asr-gate init\`.`)}const n=v(c);if(n.kind==="attack")for(const a of Object.values(s.labels??{}))v({...n,require:a});const h=c.baseline??(c.baselineWhere&&!c.baselineRef?c.defended:void 0);return{
name:d,settings:(0,p.Up)(O.nM,{...c,...n,baseline:h})}});return{...s,suites:r}}const P=null;function j(i,f){for(const[s,r]of E(i)){const d={...DEFAULTS,...r,...completeGateSettings(r)};for(const[c]of entriesOf(SETTINGS_SCHEMA)){if(f[c]===void 0||
g(f[c])===g(d[c]))continue;const n=r.defended===void 0&&(c==="baseline"||c==="baselineRef");if(r[c]===void 0&&(P.includes(c)||n))continue;const h=d[c]===void 0?"leaves it unset":`gives ${quote(g(d[c])??"")}`;throw new InputError(`The input ${quote(
`${kebab(c)}: ${g(f[c])}`)} contradicts the plan, which ${h} for suite ${quote(s)}. Remove the input, and make the change in the plan file.`)}}}function T(i,f){const[s,r]=[l(i),l(f)];return[...new Set([...s.keys(),...r.keys()])].map(d=>({setting:d,
from:s.get(d)??null,to:r.get(d)??null})).filter(d=>d.from!==d.to)}function l({top:i,suites:f={}}){const s=(r,d)=>Object.entries(d).map(([c,n])=>[r+(0,p.i9)(c),g(n)]);return new Map([...s("",i),...Object.entries(f).flatMap(([r,d])=>s(`suites\
.${r}.`,d))])}function g(i){return i===void 0?void 0:(0,p.qt)(i).join(", ")}function D(i,f){return E(i,f).flatMap(([,{baseline:s,defended:r}])=>[s??[],r??[]].flat())}function M(i,f){const s=D(i,f).map(r=>`!${r}`);return[...f.defencePaths??i.
top.defencePaths??[],...s]}})};
