const z=468,Y=[468],K={4419:((L,j,e)=>{e.d(j,{CE:()=>S,Tm:()=>g,bv:()=>w});var u=e(61),l=e(1995),$=e(4956),v=e(4456),E=e(9342);const g={...v.l4,trials:v.yG.trials},w={...g,baselineWhere:v.nM.baselineWhere,defendedWhere:v.nM.defendedWhere};function S(b,M,C){
const A={kind:v.zY.kind,trials:v.zY.trials,...b};return(0,E.E0)(async D=>{const d=await(0,u.P)(l.G,M);return C===void 0?(0,$.U1)(d,(0,$.zc)("baseline",A),D):(await(0,$.$T)({baseline:d,defended:await(0,u.P)(l.G,C)},A,D)).pairs})}}),6468:((L,j,e)=>{
e.r(j),e.d(j,{init:()=>R});var u=e(3024),l=e(6760),$=e(3136),v=e(8815),E=e(1002),g=e(2282),w=e(2470),S=e(1705),b=e(7187),M=e(650),C=e(9996),A=e(2842),D=e(9908),d=e(9433),y=e(4456),x=e(377),o=e(4419),f=e(9342),a=e(6446);const i=n=>(0,v.As)(n,
{lineWidth:0,blockQuote:!1,defaultStringType:n.includes(`
`)?"QUOTE_DOUBLE":"PLAIN",doubleQuotedAsJSON:!0}).trimEnd(),r=`      - uses: actions/checkout@v5
        with:
          persist-credentials: false`;function t({action:n,evaluate:s,defended:p}){const O=s===void 0?void 0:c(s,p);return`name: asr-gate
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
${O?.job??""}  asr-gate:
${O?`    needs: evaluate
`:""}    if: \${{ !cancelled() }} # a skipped job would count as a pass
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
${r}
${O?.download??""}      - uses: ${i(n)}
`}function c(n,s){const p=`      - name: Remove committed outcomes, so that only this run's can be judged
        run: ${i(`git rm -rq --ignore-unmatch -- ${(0,a.r7)(`:(glob)${s}`)}`)}
`;return{job:`  evaluate:
    runs-on: ubuntu-latest
    steps:
${r}
${p}      - run: ${i(`mkdir -p ${(0,a.r7)(m(s))}`)}
      - run: ${i(n)}
      - uses: actions/upload-artifact@v4
        with:
          name: outcomes
          path: ${i(s)}
          if-no-files-found: error
          retention-days: 7
`,download:`${p}      - uses: actions/download-artifact@v5
        if: \${{ needs.evaluate.result == 'success' }}
        with:
          name: outcomes
          path: ${i(m(s))}
`}}function m(n){if((0,u.existsSync)(n)&&(0,u.statSync)(n).isDirectory())return n;let s=l.posix.dirname(n);for(;(0,A.fg)(s);)s=l.posix.dirname(s);return s}const T=".github/workflows/asr-gate.yml",h=".github/actions/asr-gate",R={usage:"asr-g\
ate init --defended <file> [--baseline <file>] [flags]",about:"Writes a plan file and a workflow for your outcome files, with a copy of the Action. Run it at the root of your repository. Any setting given goes into the plan.",examples:["asr\
-gate init --baseline evals/before.csv --defended evals/after.csv","asr-gate init --defended evals/outcomes.csv --defence-paths 'src/filter/**' --evaluate 'make evals'"],flags:{evaluate:{...x.Qq,about:"A command that writes the defended out\
comes in CI. Without it, pull requests commit them."},action:{...x.Qq,about:`Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${h}\`.`},force:{...x.GX,about:"Overwrites the files if they exist."},...y.
ku},async run(n){if(n.defended===void 0)throw new w.d("Name your outcome files, as in `asr-gate init --baseline before.csv --defended after.csv`.");if((0,C.$Y)("rev-parse","--show-prefix"))throw new w.d("GitHub reads workflows at the root o\
f the repository. Run `asr-gate init` there.");const s=[y.gv,T,...n.action?[]:[h]],p=s.filter(B=>(0,u.existsSync)(B));if(p.length>0&&!n.force)throw new w.d(`${(0,S._R)(p)} would be overwritten, so nothing was written. Add \`--force\` if you m\
ean that.`);const O=await U(n,P(n.defended),n.baseline&&P(n.baseline)),W=(0,D.Up)(y.G0,n),[{name:N}]=(0,d.yY)({top:{...W,...O}},{}).suites,H=n.action?"":`# yaml-language-server: $schema=${l.posix.relative(".github",h)}/plan.schema.json
`;return F(y.gv,H+(0,v.As)({...G(W),suites:{[N]:G(O)}})),F(T,t({action:n.action??`./${h}`,evaluate:n.evaluate,defended:O.defended})),n.action||I(),(0,f.ZF)("text",{},[(0,b.FY)(`Wrote ${(0,S._R)(s)}. The plan asks for ${(0,M.LS)(O.plannedN??
0,"prompt")}.`),...(0,b.p_)(k(n,O))])}};function P(n){const s=(0,A.ON)(n);if(s.startsWith("../"))throw new w.d(`${(0,S.hD)(n)} is outside the repository, where a workflow cannot read it. Copy it in first.`);return s}async function U(n,s,p){
const O=p!==void 0&&(n.evaluate===void 0||(0,u.existsSync)(s)),W=(0,g.N)((await(0,o.CE)(n,p??s,O?s:void 0)).complete),N={plannedN:(0,E.mQ)(W,"baseline").prompts,plannedTemplates:W.independent?void 0:W.groupings[0].length};return{...(0,D.Up)(
y.nM,{...N,...n,baseline:p,defended:s}),defended:s}}function G(n){return Object.fromEntries(Object.entries(n).map(([s,p])=>[(0,D.i9)(s),p]))}function F(n,s){(0,u.mkdirSync)((0,l.dirname)(n),{recursive:!0}),(0,u.writeFileSync)(n,s)}function I(){
const n=(0,l.join)((0,l.dirname)((0,$.fileURLToPath)(import.meta.url)),"..",".."),s=(...p)=>[n,...p].join("/");(0,u.rmSync)((0,l.join)(h,"bundle"),{recursive:!0,force:!0}),(0,u.cpSync)(s("dist","action"),(0,l.join)(h,"bundle"),{recursive:!0});
for(const p of["plan.schema.json","LICENSE"])(0,u.cpSync)(s(p),(0,l.join)(h,p));F((0,l.join)(h,"action.yml"),(0,u.readFileSync)(s("action.yml"),"utf8").replace("dist/action/","bundle/"))}function k({evaluate:n,defencePaths:s},{baseline:p,defended:O=""}){
return[p===void 0?`Commit these and ${(0,S.hD)(O)} to the default branch. That copy is the baseline for later pull requests.`:`Commit these and ${(0,S._R)(n?[p]:[...new Set([p,O])])}, and open a pull request. \`asr-gate check\` gives its verd\
ict now.`,...n?["Add the steps that your evaluation needs, such as installs and secrets, to the `evaluate` job."]:[],...s?[]:["Add `defence-paths` to the plan before you make the check required. Until then, every pull request must show an i\
mprovement."]]}}),9996:((L,j,e)=>{e.d(j,{$Y:()=>d,WW:()=>r,O:()=>f});var u=e(1421),l=e(3024),$=e(2470),v=e(1705),E=e(9269),g=e(2842),w=e(8161),S=e(6760);let b,M=0;function C(){if(b===void 0){const t=(0,l.mkdtempSync)((0,S.join)((0,w.tmpdir)(),
"asr-gate-"));process.on("exit",()=>(0,l.rmSync)(t,{recursive:!0,force:!0})),b=t}return(0,S.join)(b,String(M++))}var A=e(1995);const D=["origin/HEAD","origin/main","origin/master","main","master"];function d(...t){const{status:c,stdout:m}=(0,u.
spawnSync)("git",t,{encoding:"utf8",maxBuffer:536870912});return c===0?m.replace(/\n$/,""):void 0}function y(t){return t?.split("\0").filter(Boolean)}function x(t){return d("rev-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`)}
function o(t){return t.map((0,g.ux)(d("rev-parse","--show-prefix")??"").fromRoot)}const f={...A.G,async list(t){const c=y(d("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!c)return A.G.list(t);const m=await(0,g.jN)(
t),T=y(d("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...c,...T])].filter(m)}};function a(t){const c=x(t);if(c===void 0)throw new $.d(`git cannot find the commit ${(0,v.hD)(t)}. Check its name, run this inside t\
he repository, and fetch it if the clone is shallow.`);const m=()=>new $.d(`git cannot read the commit ${(0,v.hD)(c)}. Fetch it again.`),T=(0,E.O)(async()=>{const h=y(d("ls-tree","-r","-z","--full-tree","--name-only",c));if(!h)throw m();return new Set(
o(h))});return{commit:c,list:async h=>[...await T()].filter(await(0,g.jN)(h)),async fetch(h){if(!(await T()).has(h))return;const R=C(),P=(0,l.openSync)(R,"w"),{status:U}=(0,u.spawnSync)("git",["cat-file","blob",`${c}:./${h}`],{stdio:["ignor\
e",P,"ignore"]});if((0,l.closeSync)(P),U!==0)throw m();return R}}}function i(){const t=[...(d("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(h=>h[1]);if(t.length>1&&d("symbolic-ref","--quiet","HEAD")===void 0)return t[0];const c=D.find(x),m=c&&d("merge-base","HEAD",c);if(!m)throw new $.d("There is no base commit to read from. Name the basel\
ine file with `--baseline`, or the commit with `--base`.");return m===x("HEAD")&&t.length>0&&d("diff","--quiet","HEAD")!==void 0?t[0]:m}function r(t,c){const m=(0,E.O)(async()=>a(t??i())),T=(0,E.O)(async()=>{const h=d("merge-base","HEAD",(await m()).
commit),R=h?y(d("diff","-z","--name-only","--no-renames","--no-relative",h,"--")):void 0,P=y(d("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return R&&P?o([...R,...P]):null});return{files:A.G,tracked:f,base:m,at:async h=>a(
h),head:async()=>x("HEAD")??null,changedFiles:t===void 0?void 0:T,labels:async()=>c}}}),9269:((L,j,e)=>{e.d(j,{O:()=>u});function u(l){let $;return()=>($??=l(),$)}}),6446:((L,j,e)=>{e.d(j,{Fw:()=>E,r7:()=>$});var u=e(9908),l=e(4456);function $(g){
return/^[\w%+,./:=@-]+$/.test(g)?g:`'${g.replaceAll("'","'\\''")}'`}function v(g){return Object.entries(g).filter(([,w])=>w!=null).flatMap(([w,S])=>(0,u.qt)(S).map(b=>`--${(0,u.i9)(w)}${b.startsWith("-")?"=":" "}${$(b)}`)).join(" ")}function E({
plan:g,commits:w,label:S,suites:b},M,C){const[A,...D]=new Set(b.map(o=>o.inputs.baseline.commit)),d=A&&D.length===0&&!(C&&A===w.base),y=(0,u.Up)(l.ku,d?{...M,baselineRef:A}:M),x={plan:g?.path??"none",planRef:g?.commit,base:C?w.base:null,label:S?.
name};return`asr-gate check ${v({...x,...y})}`}}),9433:((L,j,e)=>{e.d(j,{mc:()=>w,CZ:()=>x,yx:()=>D,yY:()=>M});var u=e(2470),l=e(1705),$=e(1428),v=e(9908),E=e(4456);function g(o){const f=o.kind==="benign"?"no-regression":"improvement",a=(0,v.
Up)(E.yG,{...E.zY,require:f,...o});if(a.require==="non-inferiority"&&a.margin===void 0)throw new u.d("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,$.Sp)(a.resamples+1,a.confidence)<10)
throw new u.d("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return a}const w={top:{}};function S(o){return o==="benign"?"ordinary-requests":"attacks"}function b({top:o,suites:f},a={}){if(!f){const i={
...o,...a};return[[S(i.kind),i]]}return Object.entries(f).map(([i,r])=>{const{require:t,...c}={...o,...a},T=t!==void 0&&(r.kind!=="benign"||o.kind==="benign")?a.require??r.require??t:r.require;return[i,(0,v.Up)(E.ku,{...c,...r,...a,require:T})]})}
function M(o,f){const a=(0,v.Up)(E.G0,{...E.zY,...o.top,...f}),i=b(o,f).map(([r,t])=>{if(t.defended===void 0){const m=o.suites?`Suite ${(0,l.hD)(r)} has no \`defended\``:"Nothing to check";throw new u.d(`${m}. Set \`defended\` to the file of \
outcomes with the change, or run \`asr-gate init\`.`)}const c=g(t);if(c.kind==="attack")for(const m of Object.values(a.labels??{}))g({...c,require:m});return{name:r,settings:(0,v.Up)(E.nM,{...t,...c})}});return{...a,suites:i}}const C=null;function A(o,f){
for(const[a,i]of b(o)){const r={...DEFAULTS,...i,...completeGateSettings(i)};for(const[t]of entriesOf(SETTINGS_SCHEMA)){if(f[t]===void 0||y(f[t])===y(r[t]))continue;const c=i.defended===void 0&&(t==="baseline"||t==="baselineRef");if(i[t]===
void 0&&(C.includes(t)||c))continue;const m=r[t]===void 0?"leaves it unset":`gives ${quote(y(r[t])??"")}`;throw new InputError(`The input ${quote(`${kebab(t)}: ${y(f[t])}`)} contradicts the plan, which ${m} for suite ${quote(a)}. Remove the\
 input, and make the change in the plan file.`)}}}function D(o,f){const[a,i]=[d(o),d(f)];return[...new Set([...a.keys(),...i.keys()])].map(r=>({setting:r,from:a.get(r)??null,to:i.get(r)??null})).filter(r=>r.from!==r.to)}function d({top:o,suites:f={}}){
const a=(i,r)=>Object.entries(r).map(([t,c])=>[i+(0,v.i9)(t),y(c)]);return new Map([...a("",o),...Object.entries(f).flatMap(([i,r])=>a(`suites.${i}.`,r))])}function y(o){return o===void 0?void 0:(0,v.qt)(o).join(", ")}function x(o,f){const a=b(
o,f).flatMap(([,{baseline:i,defended:r}])=>[i??[],r??[]].flat());return[...f.defencePaths??o.top.defencePaths??[],...a.map(i=>`!${i}`)]}})};export{z as id,Y as ids,K as modules};
