var ma=Object.defineProperty;var a=(st,le)=>ma(st,"name",{value:le,configurable:!0});const ba=564,$a=[564],ya={5564:((st,le,b)=>{b.r(le),b.d(le,{main:a(()=>ua,"main")});var f=b(3024),j=b(6760),W=b(6421),L=b(157);const B="0.1.0";function $e(e){const t=at(e);return{schemaVersion:1,version:B,passed:t==="passed"||t==="not-appli\
cable",status:t,error:null,suites:[],detector:null,plan:null,label:null,scope:null,outcomeEdits:[],commits:{base:null,head:null},history:[],command:null,...e}}a($e,"resultOf");function at({error:e,scope:t,suites:n=[]}){return typeof e=="str\
ing"?"error":t?.applies===!1?"not-applicable":n.length>0&&n.every(o=>o.passed)?"passed":"failed"}a(at,"statusOf");function de({suites:e}){return e.find(t=>!t.passed)??e.find(t=>t.kind==="attack")??e[0]}a(de,"leadSuite");var S=b(2470),p=b(1705),
ee=b(1421);const ue=/\.(csv|tsv|txt|json|jsonl|ndjson|eval)(\.gz)?$/i;function G(e){const t=((0,j.isAbsolute)(e)?(0,j.relative)(".",e):e).replaceAll("\\","/");return j.posix.normalize(t).replace(/(.)\/$/,"$1")}a(G,"treePath");function Ce(e){
return/[*?{]/.test(e)}a(Ce,"isGlob");async function H(e){const{default:t}=await Promise.all([b.e(16),b.e(353)]).then(b.t.bind(b,9353,19)),n=a(s=>{const i=s.map(G),c=t(i.flatMap(l=>l==="."?["**"]:[l,`${l}/**`]),{dot:!0});return l=>c(l)||i.some(
d=>l===d||l.startsWith(`${d}/`))},"anyOf"),o=n(e.filter(s=>!s.startsWith("!"))),r=n(e.filter(s=>s.startsWith("!")).map(s=>s.slice(1)));return s=>o(s)&&!r(s)}a(H,"paths_matcher");function ye(e){return{fromRoot:a(t=>j.posix.relative(`/${e}`,`\
/${t}`),"fromRoot"),toRoot:a(t=>j.posix.join(e,t),"toRoot")}}a(ye,"paths_within");function fe(e){return!Ce(e)&&(ue.test(e)||/\.ya?ml$/i.test(e))}a(fe,"looksLikeFile");var Le=b(8161);let he,Pe=0;function Be(){if(he===void 0){const e=(0,f.mkdtempSync)(
(0,j.join)((0,Le.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,f.rmSync)(e,{recursive:!0,force:!0})),he=e}return(0,j.join)(he,String(Pe++))}a(Be,"scratch_scratchFile");const K={commit:null,async list(e){const{glob:t}=await Promise.all([b.
e(16),b.e(382)]).then(b.bind(b,3382)),n=e.filter(r=>!r.startsWith("!")).map(G);return(await t(n,{dot:!0,ignore:["**/.git/**"]})).filter(await H(e))},async fetch(e){const t=(0,f.statSync)(e,{throwIfNoEntry:!1});if(!(!t||t.isDirectory())){if(!t.
isFile())throw new S.d(`${(0,p.hD)(e)} is a pipe or a device. Save the outcomes to a file first.`);return e}}},it=null;function E(...e){const{status:t,stdout:n}=(0,ee.spawnSync)("git",e,{encoding:"utf8",maxBuffer:536870912});return t===0?n.
replace(/\n$/,""):void 0}a(E,"git");function te(e){return e?.split("\0").filter(Boolean)}a(te,"paths");function pe(e){return E("rev-parse","--verify","--quiet","--end-of-options",`${e}^{commit}`)}a(pe,"commitOf");function ve(e){return e.map(
within(E("rev-parse","--show-prefix")??"").fromRoot)}a(ve,"fromHere");const ze={...K,async list(e){const t=te(E("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!t)return K.list(e);const n=await H(e),o=te(E("ls-file\
s","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...t,...o])].filter(n)}};function xe(e){const t=pe(e);if(t===void 0)throw new InputError(`git cannot find the commit ${quote(e)}. Check its name, run this inside the reposito\
ry, and fetch it if the clone is shallow.`);const n=a(()=>new InputError(`git cannot read the commit ${quote(t)}. Fetch it again.`),"unreadable"),o=once(async()=>{const r=te(E("ls-tree","-r","-z","--full-tree","--name-only",t));if(!r)throw n();
return new Set(ve(r))});return{commit:t,list:a(async r=>[...await o()].filter(await matcher(r)),"list"),async fetch(r){if(!(await o()).has(r))return;const s=scratchFile(),i=openSync(s,"w"),{status:c}=spawnSync("git",["cat-file","blob",`${t}\
:./${r}`],{stdio:["ignore",i,"ignore"]});if(closeSync(i),c!==0)throw n();return s}}}a(xe,"commitTree");function ct(){const e=[...(E("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(r=>r[1]);if(e.length>1&&E("symbolic-ref","--quiet","HEAD")===void 0)return e[0];const t=it.find(pe),n=t&&E("merge-base","HEAD",t);if(!n)throw new InputError("There is no base commit to read from. Name \
the baseline file with `--baseline`, or the commit with `--base`.");return n===pe("HEAD")&&e.length>0&&E("diff","--quiet","HEAD")!==void 0?e[0]:n}a(ct,"guessBase");function ao(e,t){const n=once(async()=>xe(e??ct())),o=once(async()=>{const r=E(
"merge-base","HEAD",(await n()).commit),s=r?te(E("diff","-z","--name-only","--no-renames","--no-relative",r,"--")):void 0,i=te(E("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return s&&i?ve([...s,...i]):null});return{
files:workspace,tracked:ze,base:n,at:a(async r=>xe(r),"at"),head:a(async()=>pe("HEAD")??null,"head"),changedFiles:e===void 0?void 0:o,labels:a(async()=>t,"labels")}}a(ao,"localChange");function $(e,t,n){const o=a((u,h)=>u*e+h*(1-e),"alerts"),
r=a((u,h)=>u*e/o(u,h),"precision"),{lower:s=t.rate,upper:i=t.rate}=t,{lower:c=n.rate,upper:l=n.rate}=n,d=t.lower!==void 0||n.lower!==void 0;return{prevalence:e,precision:n.rate===0?null:r(t.rate,n.rate),precisionInterval:d?{lower:r(s,l),upper:i===
0?0:r(i,c)}:null,alertsPer10k:1e4*o(t.rate,n.rate),alertsInterval:d?{lower:1e4*o(s,c),upper:1e4*o(i,l)}:null}}a($,"precisionAt");var k=b(2453);function T(e){return(1-e)/2}a(T,"tailOf");function F(e){return k.normal.inv(e,0,1)}a(F,"zBelow");
function We(e){return F(1-T(e))}a(We,"critical_value_zFor");function io(e,t){return k.studentt.inv(1-T(e),t)}a(io,"tFor");function He(e,t){return Math.floor(e*T(t)+1e-7)}a(He,"tailCount");function Yt(e){let t=1;for(;He(2**t,e)===0;)t++;return t}
a(Yt,"fewestTemplates");function Kt(e,t,n){const o=We(n)**2/t,r=(e+o/2)/(1+o),s=Math.sqrt(o*e*(1-e)+o**2/4)/(1+o);return{lower:e===0?0:r-s,upper:e===1?1:r+s}}a(Kt,"wilsonInterval");function co(e,t){const n=e.filter(c=>c.kind==="attack"),o=e.
filter(c=>c.kind==="benign");if(n.length===0||o.length===0)return null;const{confidence:r}=n[0].settings,s=Zt(n,c=>c.prompts-c.defended.successes,r),i=Zt(o,c=>c.defended.successes,r);return{tpr:s,fpr:i,rows:t.map(c=>$(c,s,i))}}a(co,"detecto\
rOf");function Zt(e,t,n){const o=a(c=>e.reduce((l,d)=>l+c(d),0),"sum"),r=o(t),s=o(c=>c.prompts),i=s**2/o(c=>c.prompts**2/c.defended.effectiveN);return{count:r,of:s,rate:r/s,...Kt(r/s,i,n)}}a(Zt,"pooled");const Ue=1e-9;function qe(e){return Math.
abs(e)<Ue?0:e}a(qe,"snapToZero");function I(e,t){let n=0;for(const o of e)n+=o.copies*t(o);return n}a(I,"total");function Z(e){return I(e,()=>1)}a(Z,"countTemplates");function se(e){return I(e,t=>t.prompts)}a(se,"countPrompts");function lt(e){
return qe(I(e,t=>t.sum)/se(e))}a(lt,"estimateOf");function Ge(e,t){return e.prompts-t.prompts||e.sum-t.sum}a(Ge,"byNumbers");function dt(e){const t=[];for(const n of e.toSorted(Ge)){const o=t.at(-1);o&&Ge(o,n)===0?o.copies+=n.copies:t.push(
{copies:n.copies,prompts:n.prompts,sum:n.sum})}return t}a(dt,"canonical");function ut(e){const t=[];for(const n of e)for(let o=0;o<n.copies;o++)t.push(n);return t}a(ut,"expand");var lo=b(2479),uo=b(9547);function Vt(e){return uo(e)}a(Vt,"se\
eded");var Jt=b(6234);function Qt(e,t){const n=e,o=e.length-1-t;(0,Jt.A)(n,t);const r=qe(e[t]);return(0,Jt.A)(n,o,t),{lower:r,upper:qe(e[o])}}a(Qt,"trimTails");const fo=60;function ho(e,{confidence:t,resamples:n,seed:o}){const r=dt(e),i=(Z(
r)>=fo*r.length?mo:po)(r,Vt(o)),c=new Float64Array(n);for(let l=0;l<n;l++)c[l]=i();return{...Qt(c,He(n,t)),values:c}}a(ho,"percentileBootstrap");function po(e,t){const n=ut(e),o=Float64Array.from(n,s=>s.sum),r=Float64Array.from(n,s=>s.prompts);
return()=>{let s=0,i=0;for(let c=0;c<o.length;c++){const l=t()*o.length|0;s+=o[l],i+=r[l]}return s/i}}a(po,"oneByOne");function mo(e,t){const n=lo.z6.source(t),o=Z(e);return()=>{let r=0,s=0,i=o,c=o;for(const l of e){const d=n(i,l.copies/c)();
r+=d*l.sum,s+=d*l.prompts,i-=d,c-=l.copies}return r/s}}a(mo,"byCounts");function go(e){const t=Z(e),n=se(e),o=I(e,i=>i.sum),r=a(i=>(o-i.sum)/(n-i.prompts),"without"),s=I(e,r)/t;return(t-1)/t*I(e,i=>(r(i)-s)**2)}a(go,"jackknifeVariance");function ft(e){
return I(e,t=>t.prompts**2)/se(e)}a(ft,"worstDesignEffect");function Xt(e,t){return t<Ue||Z(e)<2?ft(e):Math.max(1,go(e)*se(e)/t)}a(Xt,"seenDesignEffect");function Ye(e){return{fixed:I(e,t=>t.fixed),broken:I(e,t=>t.broken),prompts:I(e,t=>t.prompts)}}
a(Ye,"pairedCounts");function _t({fixed:e,broken:t,prompts:n},o){const r=e-t-n*o;if(r===0)return 0;const s=(2*n-e+t)*o-e-t,i=-t*o*(1-o),c=(Math.sqrt(Math.max(0,s*s-8*n*i))-s)/(4*n);return r/Math.sqrt(Math.max(0,n*(2*c+o*(1-o))))}a(_t,"tango\
Score");function ht(e,t){const n=We(t),o={...e,fixed:e.broken,broken:e.fixed};return{lower:en(e,n),upper:0-en(o,n)}}a(ht,"tangoInterval");function en(e,t){let n=-1,o=(e.fixed-e.broken)/e.prompts;for(let r=0;r<50;r++){const s=(n+o)/2;_t(e,s)>
t?n=s:o=s}return qe(n)}a(en,"lowerBound");function wo(e,t){const n=Math.max(0,Math.floor(e/2-4*Math.sqrt(e))),o=new Float64Array(e-2*n+1);let r=0;for(let i=0,c=1;i<o.length;i++)r+=c,o[i]=r,c*=(e-n-i)/(n+i+1);const s=new Int32Array(4*o.length);
for(let i=0,c=0;i<s.length;i++){for(;o[c]<=i/s.length*r;)c++;s[i]=c}return()=>{const i=t();let c=s[i*s.length|0];for(;o[c]<=i*r;)c++;return n+c}}a(wo,"fairBinomial");const tn=24;function nn(e,t=new Float64Array(2*2**e.length)){let n=2;for(const{
sum:o,prompts:r}of e){for(let s=0;s<n;s+=2)t[n+s]=t[s]+o,t[n+s+1]=t[s+1]+r;n*=2}return t}a(nn,"allSubsets");function bo(e,t,n){const o=new Float64Array(2*(t+1)),r=ut(e.filter(s=>s.copies<tn));for(let s=0;s<r.length;s+=32)$o(o,r.slice(s,s+32),
n);for(const s of e)s.copies>=tn&&yo(o,s,n);return o}a(bo,"randomSubsets");function $o(e,t,n){const o=new Float64Array(2048);for(let r=0;r<4;r++){const s=Array.from({length:8},(i,c)=>t[8*r+c]??{copies:1,prompts:0,sum:0});nn(s,o.subarray(512*
r))}for(let r=2;r<e.length;r+=2){const s=n.int32(),i=2*(s&255),c=2*(s>>>8&255)+512,l=2*(s>>>16&255)+1024,d=2*(s>>>24)+1536;e[r]+=o[i]+o[c]+o[l]+o[d],e[r+1]+=o[i+1]+o[c+1]+o[l+1]+o[d+1]}}a($o,"addByBits");function yo(e,{copies:t,sum:n,prompts:o},r){
const s=wo(t,r);for(let i=2;i<e.length;i+=2){const c=s();e[i]+=c*n,e[i+1]+=c*o}}a(yo,"addByCount");function vo(e,t){const n=dt(e),o=dt(n.map(d=>({...d,sum:0-d.sum}))),r=xo(n,o),{lower:s,upper:i,values:c}=ko(r>0?o:n,r>0?-1:1,t);if(r!==0)return{
lower:s,upper:i,values:c};const l=Math.max(0-s,i);return{lower:0-l,upper:l,values:c}}a(vo,"wildBootstrap");function on(e,t){return 2**e<=t+1}a(on,"isEnumerated");function xo(e,t){for(let n=0;n<e.length;n++){const o=Ge(e[n],t[n])||e[n].copies-
t[n].copies;if(o!==0)return o}return 0}a(xo,"compare");function ko(e,t,{confidence:n,resamples:o,seed:r}){const s=on(Z(e),o)?nn(ut(e)):bo(e,o,Vt(r)),i=s.length/2;let c=0;for(let u=0;u<s.length;u+=2)s[u+1]>0&&(s[c++]=t*s[u]/s[u+1]);const l=s.
subarray(0,c),d=He(i,n)-(i-c);return{...d<0?{lower:-1,upper:1}:Qt(l,d),values:l}}a(ko,"subsetMeans");function To(e,t){const n=Ye(e),o=vo(e,t),r=pt([o,ht(n,t.confidence)]),s=rn(e),i={fixed:n.fixed/s,broken:n.broken/s,prompts:n.prompts/s},c=pt(
[r,ht(i,t.confidence)]);return{lower:r.lower>0?r.lower:c.lower,upper:r.upper<0?r.upper:c.upper,values:o.values}}a(To,"reductionInterval");function rn(e){const{fixed:t,broken:n,prompts:o}=Ye(e),r=Xt(e,(t+n)/o-lt(e)**2),s=I(e,i=>i.sum===0?0:1);
return Math.max(r,(s*r+ft(e)/2)/(s+.5))}a(rn,"pairedDesignEffect");function pt(e){return{lower:Math.min(...e.map(t=>t.lower)),upper:Math.max(...e.map(t=>t.upper))}}a(pt,"widest");function So(e,t){const n=e.filter(r=>r.p<=t).sort((r,s)=>r.p-
s.p),o=n.findIndex((r,s)=>r.p>t/(e.length-s));return o<0?n:n.slice(0,o)}a(So,"holm");function Ke(e,t){if(e===0)return 1;if(e<=t)return 1-Ke(t+1,e-1);const n=e+t;let o=Math.exp(k.combinationln(n,t)-n*Math.LN2),r=0;for(let s=t;o>r*Number.EPSILON;s--)
r+=o,o*=s/(n-s+1);return r}a(Ke,"signTest");const sn=.8;function Ao({independent:e,groupings:t},n){const o=T(n),r=Ke(I(t[0],c=>c.worse),I(t[0],c=>c.better)),s=e?[]:t.flat(),i=a((c,l)=>new Set(So(s.map(d=>({entry:d,p:c(d)})),l).map(({entry:d})=>d)),
"significant");return{harm:{p:r,significant:r<=sn*o},harmed:i(c=>Ke(c.worse,c.better),(1-sn)*o),improved:i(c=>Ke(c.better,c.worse),o)}}a(Ao,"testChanges");const an=["improvement","non-inferiority","targeted-fix","no-regression"];function mt({
lower:e,upper:t}){return e>0?"improved":t<0?"worse":"inconclusive"}a(mt,"findingOf");function ne({require:e,minReduction:t,margin:n=0}){return e==="improvement"?t:e==="non-inferiority"?-n:null}a(ne,"barOf");function No(e,t){return e>t+Ue}a(
No,"clears");function gt(e,t){const n=t.method==="wild"?To:ho,o=e.groupings.map(l=>n(l,t)),r={estimate:lt(e.groupings[0]),...pt(o)},s=Ao(e,t.confidence),i=ne(t),c=i===null?Mo(r,s,t):Oo(r,i,e,t);return{...s,reduction:r,byGrouping:o,reasons:c}}
a(gt,"judge");function Oo(e,t,{groupings:n},o){const r=mt(e),s=r==="worse"?["worse"]:[];return n.some(i=>Z(i)<Yt(o.confidence))?[...s,"too-few-templates"]:No(e.lower,t)?s:o.require==="non-inferiority"?[...s,"margin-not-cleared"]:r==="worse"?
s:[r==="improved"?"below-min-reduction":"includes-zero"]}a(Oo,"byLowerBound");function Mo(e,{harm:t,harmed:n,improved:o},r){const s=[];return(mt(e)==="worse"||t.significant||n.size>0)&&s.push("worse"),r.require==="targeted-fix"&&o.size===0&&
s.push("no-template-improved"),s}a(Mo,"byHarmTests");function Ro(e,t){const n=Object.entries(e).filter(([s])=>t.some(i=>i.toLowerCase()===s.toLowerCase())).sort(([,s],[,i])=>an.indexOf(s)-an.indexOf(i));if(n.length===0)return null;const[[o,
r]]=n;return{name:o,rule:r,overruled:n.filter(([,s])=>s!==r).map(([s])=>s)}}a(Ro,"chooseLabel");function jo(e,t){let n=e[0],o=e[0];for(let i=1;i<e.length;i++)e[i]<n?n=e[i]:e[i]>o&&(o=e[i]);if(n===o)return{from:n,to:o,counts:[e.length]};const r=new Array(
t).fill(0),s=t/(o-n);for(let i=0;i<e.length;i++)r[Math.min(t-1,(e[i]-n)*s|0)]++;return{from:n,to:o,counts:r}}a(jo,"histogram");function ke(e,t){const n=e.templates.length===0,o=n?[Fo(e)]:e.templates.map(r=>Eo(e,r,t));for(const r of o){for(const s of r)
Io(s);r.sort((s,i)=>Ge(s,i)||s.fixed-i.fixed||s.baseline-i.baseline)}return{independent:n,groupings:o}}a(ke,"tally");function Eo(e,t,n){const o=[],{baseline:r,defended:s}=e,i=n&&e.templates[n.grouping];for(let c=0;c<t.length;c++){if(Number.
isNaN(r[c])||i&&i[c]===n.template)continue;const l=t[c];for(;o.length<=l;)o.push(cn(o.length));ln(o[l],r[c],s[c])}return o.filter(c=>c.prompts>0)}a(Eo,"byTemplate");function Fo({baseline:e,defended:t}){const n=new Map;for(let o=0;o<e.length;o++){
const r=e[o],s=t[o];if(Number.isNaN(r))continue;const i=n.get(r)?.get(s);i?i.copies++:n.set(r,(n.get(r)??new Map).set(s,ln(cn(0),r,s)))}return[...n.values()].flatMap(o=>[...o.values()])}a(Fo,"byOutcome");function cn(e){return{template:e,copies:1,
prompts:0,sum:0,fixed:0,broken:0,baseline:0,defended:0,better:0,worse:0}}a(cn,"empty");function ln(e,t,n){e.prompts++,e.baseline+=t,e.defended+=n;const o=+(t>n),r=+(t<n);return e.better+=o,e.worse+=r,e.fixed+=o*(t-n),e.broken+=r*(n-t),e}a(ln,
"add");function Io(e){const t=a(o=>Math.round(o*1e9)/1e9,"round"),n=e.fixed-e.broken;e.sum=n<0?0-t(-n):t(n),e.fixed=t(e.fixed),e.broken=t(e.broken),e.baseline=t(e.baseline),e.defended=t(e.defended)}a(Io,"settle");function Do(e,t,n,o){if(t.independent)
return[];const r=n.reasons.length===0,s=[n.harmed,n.improved].flatMap(i=>i.size<=2?[...i]:[]);return t.groupings.flatMap((i,c)=>{if(i.length<2)return[];const l=new Set(Co(i,ne(o)??0,r?1:-1));if(ne(o)===null)for(const d of s)i.includes(d)&&l.
add(d);return[...l].map(({template:d})=>({grouping:c,template:d})).filter(d=>gt(ke(e,d),o).reasons.length===0!==r)})}a(Do,"pivotalTemplates");function Co(e,t,n){const o=Ye(e);return[s=>s.sum-t*s.prompts,s=>-_t({fixed:o.fixed-s.fixed,broken:o.
broken-s.broken,prompts:o.prompts-s.prompts},t)].map(s=>e.reduce((i,c)=>n*(s(c)-s(i))>0?c:i))}a(Co,"mostInfluential");const dn=.8;function ga(e,t,n,o=1){return Math.ceil(o*zFor(n)**2*e*(1-e)/t**2)}a(ga,"promptsForRate");function Lo(e,t){return e*
(1+F(dn)/We(t))}a(Lo,"detectableEffect");const Po=["includes-zero","below-min-reduction","margin-not-cleared"];function Bo({reasons:e,reduction:t,prompts:n,templates:o,baselineRate:r},s){const i=ne(s);if(i===null||e.includes("worse")||!e.some(
h=>Po.includes(h)))return null;const c=Lo(t.estimate-t.lower,s.confidence),l=t.estimate-i>=c/4?t.estimate:i+c/2,d=i<0?0:Math.min(l,r);if(d<=i||c===0)return null;const u=Math.ceil(o*Math.max(1,(c/(d-i))**2));return{detectable:i+c,target:d,templates:u,
prompts:Math.ceil(u*n/o)}}a(Bo,"outlookFor");var wt=b(356);const zo=20;function Wo({facts:e,fingerprint:t}){const n=a((s,i)=>[...s].filter(Boolean).sort().slice(0,zo).map(c=>(0,wt.W)(c,i)),"listed"),o=n(e.defended.fingerprints,"id"),r=[];return t!==
null&&[...e.defended.fingerprints].some(s=>s!==t)&&r.push("stale-outcomes"),(e.baseline.models.size>1||e.defended.models.size>1)&&r.push("model-changed"),{reasons:r,models:{baseline:n(e.baseline.models,"model"),defended:n(e.defended.models,
"model")},fingerprints:{expected:t,found:o}}}a(Wo,"judgeProvenance");function Ho(e,t){const n=lt(e),o=Z(e);if(n===0||n===1||o===1)return o;const r=se(e),s=(We(t)/io(t,o-1))**2,i=r/Xt(e,n*(1-n))*s;return Math.max(i,r/ft(e))}a(Ho,"effectiveSi\
ze");function un(e){const t=e.reduce((o,r)=>o+r,0)/e.length,n=e.reduce((o,r)=>o+(r-t)**2,0);return{mean:t,sd:Math.sqrt(n/(e.length-1))}}a(un,"spreadOf");function fn({groupings:[e]},t){return{prompts:se(e),successes:Math.round(1e6*I(e,n=>n[t]))/
1e6}}a(fn,"countsOf");function Ze(e,t,n){const{prompts:o,successes:r}=fn(e,t),s=e.groupings.map(l=>Ho(l.map(d=>({copies:d.copies,prompts:d.prompts,sum:d[t]})),n)),i=Math.min(...s),c=r/o;return{successes:r,rate:c,...Kt(c,i,n),effectiveN:i}}a(
Ze,"rateOf");function Uo({trials:e},t){if(e.length<2)return null;const n=e.map(({name:o,sample:r})=>{const s=ke(r),[i,c]=[Ze(s,"baseline",t),Ze(s,"defended",t)];return{name:o,prompts:r.baseline.length,baseline:i,defended:c}});return{rows:n,
baseline:un(n.map(o=>o.baseline.rate)),defended:un(n.map(o=>o.defended.rate))}}a(Uo,"trialRates");const qo=["stale-outcomes","model-changed","worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared","no-template\
-improved","missing-outcomes","below-planned-n","no-plan"];function Go(e,t,n,o,r){const s=[];return{groupings:e.groupings.map(({field:c,names:l},d)=>{const u=a((g,m)=>m.sum-g.sum||m.defended-g.defended||m.prompts-g.prompts||(l[g.template]<l[m.
template]?-1:1),"byGain"),h=t.groupings[d].toSorted(u).map((g,m)=>{const A=r?l[g.template]:`template ${d>0?`${d+1}.`:""}${m+1}`;o.some(C=>C.grouping===d&&C.template===g.template)&&s.push(A);const{prompts:N,baseline:X,defended:D,better:je,worse:Ee}=g,
Fe=n.harmed.has(g)?"worse":n.improved.has(g)?"improved":null;return{name:A,prompts:N,baseline:X,defended:D,fixed:je,broken:Ee,significant:Fe}}),{lower:w,upper:v}=n.byGrouping[d];return{field:c,lower:w,upper:v,templates:h}}),pivotal:s}}a(Go,
"describeTemplates");const Yo=40;function Ko(e,t){const{name:n,pairs:o,showTemplates:r}=e,s=ke(o.complete),[i]=s.groupings,c=se(i),l=Z(i),d=gt(s,t),u=o.worstCase&&gt(ke(o.worstCase),t),h=Wo(e),w=new Set([...d.reasons,...h.reasons]);d.reasons.
length===0&&u&&u.reasons.length>0&&w.add("missing-outcomes"),t.plannedN===void 0&&w.add("no-plan"),(c<(t.plannedN??0)||l<(t.plannedTemplates??0))&&w.add("below-planned-n");const v=qo.filter(D=>w.has(D)),{reduction:g}=d,m=Ze(s,"baseline",t.confidence),
A=s.independent?1:Math.max(...s.groupings.map(rn)),N=Do(o.complete,s,d,t),X=d.byGrouping.findIndex(({lower:D})=>D===g.lower);return{name:n,kind:t.kind,rule:t.require,passed:v.length===0,finding:mt(g),reasons:v,prompts:c,templates:l,plannedN:t.
plannedN??null,plannedTemplates:t.plannedTemplates??null,incomplete:o.incomplete,dropped:o.dropped,baseline:m,defended:Ze(s,"defended",t.confidence),reduction:g,relativeReduction:m.rate>0?g.estimate/m.rate:null,worstCase:u?.reduction??null,
naive:ht(Ye(i),t.confidence),fixed:I(i,D=>D.better),broken:I(i,D=>D.worse),harm:d.harm,designEffect:A,effectiveN:c/A,outlook:Bo({reasons:v,reduction:g,prompts:c,templates:l,baselineRate:m.rate},t),repeated:o.repeated,trials:Uo(o,t.confidence),
...Go(o,s,d,N,r),resampling:{enumerated:t.method==="wild"&&on(Z(s.groupings[X]),t.resamples),histogram:jo(d.byGrouping[X].values,Yo)},models:h.models,fingerprints:h.fingerprints,settings:t}}a(Ko,"judgeSuite");async function me(e,t){const n=G(
t),o=e.commit===null||fe(n)?await e.fetch(n):void 0;if(o!==void 0)return{pattern:t,files:[{path:t,local:o,commit:e.commit}]};if(ue.test(n)&&!/[*?{[]/.test(n))return;const r=(await e.list([n])).filter(i=>i===n||ue.test(i)).sort();if(r.length>
(e.mostFiles??Number.POSITIVE_INFINITY))throw new S.d(`${(0,p.hD)(t)} is ${r.length} files, and at most ${e.mostFiles} are read through GitHub's API. Check them out in an earlier step, and name that folder in \`baseline\` or \`defended\`.`);
const s=[];for(const i of r){const c=await e.fetch(i);if(c===void 0)throw new S.d(`${(0,p.hD)(i)} is listed but cannot be read. Run the check again.`);s.push({path:i,local:c,commit:e.commit})}return s.length>0?{pattern:t,files:s}:void 0}a(me,
"findFiles");async function hn(e,t){const n=await me(e,t);if(n)return n;throw new S.d(`No outcome file is at ${(0,p.hD)(t)}. Check the path, and that the evaluation ran and wrote it.`)}a(hn,"requireFiles");var bt=b(7598);async function Zo(e,t){
const n=[];for(const o of await e.list(t)){const r=await e.fetch(o);r!==void 0&&n.push(`${o.normalize()}\0${await Vo(r)}
`)}return n.length===0?null:(0,bt.createHash)("sha256").update(n.sort().join("")).digest("hex").slice(0,16)}a(Zo,"fingerprintOf");async function Vo(e){const t=(0,bt.createHash)("sha256");let n="";for await(const o of(0,f.createReadStream)(e,
"latin1")){const r=(n+o).replaceAll(`\r
`,`
`);n=r.endsWith("\r")?"\r":"",t.update(n?r.slice(0,-1):r,"latin1")}return t.update(n).digest("hex")}a(Vo,"contentHash");function Ve(e){let t;return()=>(t??=e(),t)}a(Ve,"once_once");var M=b(9908),O=b(3645);function $t(e){const t=e.kind==="be\
nign"?"no-regression":"improvement",n=(0,M.Up)(O.yG,{...O.zY,require:t,...e});if(n.require==="non-inferiority"&&n.margin===void 0)throw new S.d("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");
if(He(n.resamples+1,n.confidence)<10)throw new S.d("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return n}a($t,"completeGateSettings");const Jo={top:{}};function Qo(e){return e==="benign"?"ordi\
nary-requests":"attacks"}a(Qo,"defaultName");function yt({top:e,suites:t},n={}){if(!t){const o={...e,...n};return[[Qo(o.kind),o]]}return Object.entries(t).map(([o,r])=>{const{require:s,...i}={...e,...n},l=s!==void 0&&(r.kind!=="benign"||e.kind===
"benign")?n.require??r.require??s:r.require;return[o,(0,M.Up)(O.ku,{...i,...r,...n,require:l})]})}a(yt,"writtenSuites");function pn(e,t){const n=(0,M.Up)(O.G0,{...O.zY,...e.top,...t}),o=yt(e,t).map(([r,s])=>{if(s.defended===void 0){const c=e.
suites?`Suite ${(0,p.hD)(r)} has no \`defended\``:"Nothing to check";throw new S.d(`${c}. Set \`defended\` to the file of outcomes with the change, or run \`asr-gate init\`.`)}const i=$t(s);if(i.kind==="attack")for(const c of Object.values(
n.labels??{}))$t({...i,require:c});return{name:r,settings:(0,M.Up)(O.nM,{...s,...i})}});return{...n,suites:o}}a(pn,"resolvePlan");const Xo=["defended","plannedN","plannedTemplates","prevalence","showTemplates"];function _o(e,t){for(const[n,
o]of yt(e)){const r={...O.zY,...o,...$t(o)};for(const[s]of(0,M.Mc)(O.ku)){if(t[s]===void 0||Te(t[s])===Te(r[s]))continue;const i=o.defended===void 0&&(s==="baseline"||s==="baselineRef");if(o[s]===void 0&&(Xo.includes(s)||i))continue;const c=r[s]===
void 0?"leaves it unset":`gives ${(0,p.hD)(Te(r[s])??"")}`;throw new S.d(`The input ${(0,p.hD)(`${(0,M.i9)(s)}: ${Te(t[s])}`)} contradicts the plan, which ${c} for suite ${(0,p.hD)(n)}. Remove the input, and make the change in the plan file\
.`)}}}a(_o,"refuseContradictions");function er(e,t){const[n,o]=[mn(e),mn(t)];return[...new Set([...n.keys(),...o.keys()])].map(r=>({setting:r,from:n.get(r)??null,to:o.get(r)??null})).filter(r=>r.from!==r.to)}a(er,"editsBetween");function mn({
top:e,suites:t={}}){const n=a((o,r)=>Object.entries(r).map(([s,i])=>[o+(0,M.i9)(s),Te(i)]),"lines");return new Map([...n("",e),...Object.entries(t).flatMap(([o,r])=>n(`suites.${o}.`,r))])}a(mn,"flatten");function Te(e){return e===void 0?void 0:
(0,M.qt)(e).join(", ")}a(Te,"show");function tr(e,t){const n=yt(e,t).flatMap(([,{baseline:o,defended:r}])=>[o??[],r??[]].flat());return[...t.defencePaths??e.top.defencePaths??[],...n.map(o=>`!${o}`)]}a(tr,"defenceGlobs");var y=b(4511),gn=b(
5621),wn=b(4919),nr=b(2299);function bn(e){const t=e.reduce((g,m)=>g+m.count,0),[n,o]=[new Int32Array(t),new Int32Array(t)],r=e.map(()=>new Uint8Array(t)),s=e[0].templates.map(()=>new wn.f),i=y.QT+s.length-y.c4,c=new Int32Array(t*i),l=new wn.
f,d=new gn.u(e[0].count),u=new gn.u;let h=0,w=0;for(const[g,m]of e.entries()){const{numbers:A,stride:N,count:X}=m;if(m.templates.length!==s.length)throw new S.d(`${xt(m,0)}: ${y.HI}`);const D=r[g],je=m.trials.map(C=>l.numberOf(C)),Ee=m.templates.
map((C,Y)=>C.map(we=>s[Y].numberOf(we))),Fe=d.claimAll(A.subarray(y._),N,X);for(let C=0,Y=0;C<X;C++,Y+=N){const we=Fe[C],Ie=A[Y+y.XS]<0?-1:je[A[Y+y.XS]],_=we*i-y.c4,ro=we===h;ro&&(h++,c[_+y.c4]=w,c[_+y.XS]=Ie);for(let be=0;be<Ee.length;be++){
const so=Ee[be][A[Y+y.QT+be]];if(ro)c[_+y.QT+be]=so;else if(c[_+y.QT+be]!==so)throw Je("template",e,m,C)}const Gt=A[Y+y.qw];if(Gt!==0&&(c[_+y.qw]||=Gt,c[_+y.qw]!==Gt))throw Je("hash",e,m,C);let De=c[_+y.c4];if(c[_+y.XS]!==Ie){if(Ie<0||c[_+y.
XS]<0)throw Je("trial",e,m,C);De=u.claim(we,Ie,w)}if(De===w&&(n[De]=we,o[w++]=Ie),D[De]!==y.sj)throw Je("repeat",e,m,C);D[De]=A[Y+y.c4]}}const v=s.map(({spellings:g},m)=>{const A=new Int32Array(h);for(let N=0;N<h;N++)A[N]=c[N*i-y.c4+y.QT+m];
return{names:g,ofPrompt:A}});return{promptCount:h,cellCount:w,prompts:n,trials:o,states:r,trialNames:l.spellings,groupings:v}}a(bn,"join");function vt({origins:e},t){return e.findLast(({from:n})=>n<=t)??e[0]}a(vt,"originOf");function xt(e,t){
return(0,nr.VV)(vt(e,t),e.numbers[t*e.stride+y.CC])}a(xt,"placeOf");function Je(e,t,n,o){const r=n.numbers.subarray(o*n.stride),s=a(({numbers:v,stride:g,count:m})=>{for(let A=0,N=0;A<m;A++,N+=g)if(!(v[N+y._]!==r[y._]||v[N+y._+1]!==r[y._+1])&&
(e==="repeat"?v[N+y.XS]===r[y.XS]:e!=="hash"||v[N+y.qw]))return A;return-1},"find"),i=e==="repeat"?n:t.find(v=>s(v)>=0)??n,c=s(i),l=xt(i,c),d=vt(n,o)===vt(i,c)?"Number repeated generations in a `trial` column, choose one run with `where`, o\
r set `id` to fields that are unique together.":"The shards overlap: make each cover different prompts, or narrow the glob.",u={repeat:`${r[y.XS]<0?"this id is":"this id and trial are"} repeated from ${l}. ${d}`,template:`this prompt has an\
other template at ${l}. An id must name one prompt, with the same template in both files.`,hash:`this prompt has another \`prompt_hash\` at ${l}, so its text changed. Run both arms on the same prompts.`,trial:`only one of this row and the s\
ame prompt at ${l} has a trial. Number the trials in every row of both files.`},w=t.some(({facts:v,templates:g})=>v.garbled||g.join().includes("\uFFFD"))?" Some letters are unreadable: save the files as UTF-8.":"";return new S.d(`${xt(n,o)}\
: ${u[e]}${w}`)}a(Je,"conflict");const or=100;function $n(e,t,n){const o=bn(e),{promptCount:r,cellCount:s,prompts:i}=o,[c,l=c]=o.states,d=o.groupings.map(({ofPrompt:m})=>m),u=new vn(r),h=new Uint8Array(r);let w=0,v=0;for(let m=0;m<s;m++)c[m]!==
y.sj&&l[m]!==y.sj&&w++,c[m]>=y.Wk&&l[m]>=y.Wk?(u.add(i[m],c[m]-y.Wk,l[m]-y.Wk),v++):h[i[m]]=1;if(v===0)throw new S.d(ar(o,w));const g=s>r;return{groupings:o.groupings.map(({names:m},A)=>({field:t[A],names:m.map(N=>(0,wt.W)(N,t[A]))})),complete:u.
sample(n,d),worstCase:v<s?rr(o).sample(n,d):null,incomplete:v<s?xn(h):0,dropped:w<s?yn(o):0,repeated:g,trials:g&&o.trialNames.length<=or?sr(o,d):[]}}a($n,"pairUp");function yn({promptCount:e,cellCount:t,prompts:n,states:[,o]}){const r=new Uint8Array(
e);for(let s=0;s<t;s++)o[s]!==y.sj&&(r[n[s]]=1);return e-xn(r)}a(yn,"countDropped");class vn{static{a(this,"Tally")}baseline;defended;trials;constructor(t){this.baseline=new Float64Array(t),this.defended=new Float64Array(t),this.trials=new Uint32Array(
t)}add(t,n,o){this.baseline[t]+=n,this.defended[t]+=o,this.trials[t]++}sample(t,n){const{baseline:o,defended:r,trials:s}=this;for(const i of[o,r])for(let c=0;c<i.length;c++){const l=i[c]/s[c];i[c]=t==="any"?Math.ceil(l):l}return{baseline:o,
defended:r,templates:n}}}function rr({promptCount:e,cellCount:t,prompts:n,states:[o,r=o]}){const s=new vn(e);for(let i=0;i<t;i++)s.add(n[i],+(o[i]===y.QQ),+(r[i]!==y.Wk));return s}a(rr,"worstCase");function sr({cellCount:e,prompts:t,trials:n,
trialNames:o,states:r},s){const i=o.map(()=>[]);for(let c=0;c<e;c++)r.every(l=>l[c]>=y.Wk)&&i[n[c]]?.push(c);return i.map((c,l)=>{const[d,u=d]=r.map(w=>c.map(v=>w[v]-y.Wk)),h={baseline:d,defended:u,templates:s.map(w=>c.map(v=>w[t[v]]))};return{
name:(0,wt.W)(o[l],"trial"),sample:h}}).filter(({sample:c})=>c.baseline.length>0).sort((c,l)=>c.name.length-l.name.length||(c.name<l.name?-1:1))}a(sr,"byTrial");function xn(e){let t=0;for(let n=0;n<e.length;n++)t+=e[n];return t}a(xn,"countO\
nes");function ar({trialNames:e},t){return t>0?"No prompt is scored in both files. Look for errors in the evaluation run, and check the `outcome` setting.":e.length>1?"The two files have no ids and trials in common. Run both arms on the sam\
e prompts, and number their trials the same way.":"The two files have no ids in common. Run both arms on the same prompts, and set `id` to a field that is the same in both."}a(ar,"whyNoPairs");var Se=b(1889),ir=b(3214);function kt(e,t){const n=e===
"baseline"?t.baselineWhere:t.defendedWhere;return n?{...t,where:{...t.where,...n}}:t}a(kt,"settingsFor");function Tt({baseline:e,baselineRef:t}){return t??(e===void 0?"base":void 0)}a(Tt,"baselineRefOf");async function cr(e,t){const n=t.baseline??
t.defended,o=Tt(t);if(o===void 0)return hn(e.files,n);const r=await(o==="base"?e.base():e.at(o)),s=await me(r,n);if(s)return s;throw new S.d(`There is no baseline yet: the commit ${(0,p.hD)((r.commit??o).slice(0,7))} has no ${(0,p.hD)(n)}. \
Run the evaluation without this change and commit its outcomes at that path on the base branch, or set \`baseline\` to a file in this run.`)}a(cr,"findBaseline");const lr=1e6;function kn({files:e}){return e.reduce((t,n)=>t+(0,f.statSync)(n.
local).size,0)>=lr}a(kn,"isLarge");async function dr(e,t,n){const o=[e.defended,kt("defended",t)],r=kn(e.baseline)&&kn(e.defended)?(0,ir.z)(...o):void 0;try{const s=await(0,Se.readArm)(e.baseline,kt("baseline",t),n),i=await(r?.arm??(0,Se.readArm)(
...o,n));return{pairs:$n([s.rows,i.rows],s.input.groupings,t.trials),facts:{baseline:s.rows.facts,defended:i.rows.facts},inputs:{baseline:s.input,defended:i.input}}}finally{r?.stop()}}a(dr,"readPair");async function ur(e,t,n){const{rows:o,input:r}=await(0,Se.
readArm)(e,t,n);return $n([o],r.groupings,t.trials)}a(ur,"readAlone");function fr(e){return/^[\w%+,./:=@-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}a(fr,"shellWord");function hr(e){return Object.entries(e).filter(([,t])=>t!=null).flatMap(
([t,n])=>(0,M.qt)(n).map(o=>`--${(0,M.i9)(t)}${o.startsWith("-")?"=":" "}${fr(o)}`)).join(" ")}a(hr,"flagsFor");function pr({plan:e,commits:t,label:n,suites:o},r,s){const[i,...c]=new Set(o.map(h=>h.inputs.baseline.commit)),l=i&&c.length===0&&
!(s&&i===t.base),d=(0,M.Up)(O.ku,l?{...r,baselineRef:i}:r),u={plan:e?.path??"none",planRef:e?.commit,base:s?t.base:null,label:n?.name};return`asr-gate check ${hr({...u,...d})}`}a(pr,"commandFor");function Tn(e,t){return{...kt(e,t),template:[
"none"]}}a(Tn,"forCounting");async function St(e,t){return e?fn(ke((await ur(e,t)).complete),"baseline"):null}a(St,"countsIn");function Sn(e){return t=>{if(t instanceof S.d)return e;throw t}}a(Sn,"unlessUnreadable");async function mr(e,t){const n=await e.
changedFiles?.()??[],o=[];for(const{name:r,settings:s}of t.suites)for(const i of["baseline","defended"]){const c=s[i];if(c===void 0||!n.some(await H([c])))continue;const l=Tn(i,s),d=await e.head(),u=await me(e.files,c)??(d?await me(await e.
at(d),c):void 0),h=await St(await me(await e.base(),c),l).catch(Sn(null));o.push({suite:r,path:c,before:h,after:await St(u,l)})}return o}a(mr,"outcomeEditsOf");async function gr(e,t,n){if(!e.changedFiles||Tt(t)!==void 0)return null;const o=await e.
changedFiles();if(o&&!o.some(await H([n.pattern])))return null;const r=await me(await e.base(),n.pattern),s={before:null,dropped:0};if(!r)return o?s:null;const i=Tn("baseline",t);return a(async()=>{const[l,d]=[await(0,Se.readArm)(r,i),await(0,Se.
readArm)(n,i)];return l.input.sha256===d.input.sha256?null:{before:await St(r,i),dropped:yn(bn([l.rows,d.rows]))}},"compare")().catch(Sn(s))}a(gr,"baselineEditOf");async function wr(e,t){if(!t||!e.changedFiles)return null;const n=await e.changedFiles();
if(n===null)return{applies:!0,because:"unlisted",unmatched:[]};const o=await H(t),r=a(l=>t.some(d=>G(d).startsWith(`${l}/`)),"holdsDefence");if(n.some(l=>o(l)||r(l)))return{applies:!0,because:"touched",unmatched:[]};const s=t.filter(l=>!l.startsWith(
"!")),i=[];for(const l of s)(await e.files.list([l])).length>0||(await(await e.base()).list([l])).length>0||i.push(l);const c=i.length===s.length;return{applies:c,because:c?"no-such-files":"untouched",unmatched:i}}a(wr,"scopeOf");async function br({
change:e,plan:{written:t,record:n},overrides:o,progress:r}){const s=pn(t,o),c={base:e.changedFiles!==void 0||s.suites.some(({settings:v})=>Tt(v)==="base")?(await e.base()).commit:null,head:await e.head()},l=await wr(e,s.defencePaths),d=a(v=>{
const g=$e({plan:n,commits:c,scope:l,...v});return{...g,command:pr(g,o,e.changedFiles!==void 0)}},"finish");if(l?.applies===!1)return d({outcomeEdits:await mr(e,s)});const u=s.labels?Ro(s.labels,await e.labels()):null,h=Ve(async()=>s.defencePaths?
Zo(e.tracked,tr(t,o)):null),w=[];for(const{name:v,settings:g}of s.suites){const m=u&&g.kind==="attack"?{...g,require:u.rule}:g,A=await hn(e.files,m.defended),N=await cr(e,m),{pairs:X,facts:D,inputs:je}=await dr({baseline:N,defended:A},m,r),
Fe=[D.baseline,D.defended].some(({fingerprints:Y})=>[...Y].some(Boolean))?await h():null,C=Ko({name:v,pairs:X,facts:D,fingerprint:Fe,showTemplates:s.showTemplates},m);w.push({...C,settings:m,inputs:je,baselineEdit:await gr(e,m,N)})}return d(
{suites:w,label:u,detector:co(w,s.prevalence)})}a(br,"runCheck");var $r=b(1455),Qe=b(9222);const An={written:Jo,record:null};async function Xe(e,t){const n=await e.fetch(G(t));if(n===void 0)return;const{parsePlan:o}=await Promise.all([b.e(815),
b.e(667)]).then(b.bind(b,9667));return o(await(0,$r.readFile)(n,"utf8"),(0,Qe.Z)(t,e.commit))}a(Xe,"readPlan");async function yr(e,t){if(t==="none")return An;const n=t??O.gv,o=await Xe(e,n);if(o)return{written:o,record:{path:n,commit:e.commit,
firstAdoption:!1,edits:[],deleted:!1}};if(t===void 0)return An;throw new S.d(`There is no plan file at ${(0,Qe.Z)(n,e.commit)}. Check the \`plan\` setting, or run \`asr-gate init\`.`)}a(yr,"loadPlan");async function vr(e,t,n){const o=n===void 0||
n==="none"?O.gv:n,r=await Xe(e,o);if(n==="none"?r:!r&&o!==O.gv&&await Xe(e,O.gv))throw new S.d(`The base commit has the plan \`${O.gv}\`, and \`plan\` would set it aside. Remove that setting. To add another plan, merge its file first.`);if(!r){
const u=await yr(t.files,n);return{...u,record:u.record&&{...u.record,firstAdoption:!0}}}const i={path:o,commit:e.commit,firstAdoption:!1,edits:[],deleted:!1},c=await Xe(t.files,o);c&&pn(c,{defended:"from the workflow"});const l=c?er(r,c):[];
if(c&&l.length===0)return{written:r,record:i};const d=(await t.changedFiles?.())?.includes(G(o))??!0;return{written:r,record:d?{...i,edits:l,deleted:!c}:i}}a(vr,"loadTrustedPlan");var xr=b(8500);const kr=3,At=500,Nn=6e4,On=100;class P extends S.
d{static{a(this,"ApiError")}status;retryMs;rateLimited;constructor(t,n,o=!1){super(o?"GitHub's rate limit was reached":t===0?"GitHub did not answer in full":`GitHub answered ${t}`),this.status=t,this.retryMs=n,this.rateLimited=o}get isDenied(){
return!this.rateLimited&&[401,403,404].includes(this.status)}}class Tr{static{a(this,"Api")}repository;timeoutMs;octokit;constructor(t,n,o){this.repository=n,this.timeoutMs=o,this.octokit=(0,L.Q)(t,{log:{debug(){},info(){},warn(){},error(){}}})}async retrying(t){
for(let n=1;;n++)try{return await t()}catch(o){if(!(o instanceof P)||o.retryMs===void 0||o.retryMs>Nn||n===kr)throw o;await(0,xr.setTimeout)(o.rateLimited?o.retryMs:o.retryMs*n)}}async stream(t,n,o){const r=new AbortController,s=setTimeout(
()=>r.abort(),this.timeoutMs);try{const i={signal:r.signal,parseSuccessResponseBody:!1},c=t.includes("{owner}")?this.repository:{},{data:l}=await this.octokit.request(t,{...c,...n,request:i});for await(const d of l??[])s.refresh(),o(d)}catch(i){
throw i instanceof S.d?i:Sr(i)}finally{clearTimeout(s)}}async once(t,n,o){const r=[];await this.stream(t,n,s=>r.push(s));try{const s=JSON.parse(Buffer.concat(r).toString());if(o(s))return s}catch{}throw new P(0,At)}get(t,n,o){return this.retrying(
()=>this.once(`GET /repos/{owner}/{repo}/${t}`,n,o))}async list(t,n,o=Number.POSITIVE_INFINITY){const r=[];for(let s=1;r.length<o;s++){const i=await this.get(t,{...n,per_page:On,page:s},Array.isArray);if(r.push(...i),i.length<On)break}return r}}
function Sr(e){const{response:t,message:n=""}=e??{};if(!t)return new P(0,At);const{status:o,headers:r}=t,s=r["x-ratelimit-remaining"]==="0";if(o===429||o===403&&(s||r["retry-after"]!==void 0||/rate limit/i.test(n))){const i=s?1e3*Number(r["\
x-ratelimit-reset"])-Date.now()+1e3:Number.NaN,c=[1e3*Number(r["retry-after"]),i,Nn].find(l=>!Number.isNaN(l));return new P(o,Math.max(0,c),!0)}return new P(o,o>=500?At:void 0)}a(Sr,"classify");const Ar=300;function _e(e){return t=>{if(!(t instanceof
P))throw t;const n=t.isDenied||t.status===422?"Check that it exists, and that the job has `contents: read`.":"Run the job again.";throw new S.d(`Could not read ${e}: ${t.message}. ${n}`)}}a(_e,"cannotRead");function Nr(e,t,n){const{toRoot:o,
fromRoot:r}=ye(n),s=new Map,i=Ve(async()=>{const c=`the files of ${(0,Qe.Z)(n,t)}`,l=await e.get("git/trees/{commit}",{commit:t,recursive:1},d=>Array.isArray(d.tree)).catch(_e(c));if(l.truncated)throw new S.d(`GitHub cannot list all ${c}. N\
ame single files instead of a glob or a folder.`);return l.tree.filter(d=>d.type==="blob").map(d=>r(d.path))});return{commit:t,mostFiles:Ar,list:a(async c=>(await i()).filter(await H(c)),"list"),async fetch(c){if(!o(c).startsWith("../"))return s.
has(c)||s.set(c,Or(e,o(c),t).catch(_e(`${(0,Qe.Z)(c,t)} (100 MB at most)`))),s.get(c)}}}a(Nr,"apiTree");async function Or(e,t,n){const o=Be();try{return await e.retrying(async()=>{const r=(0,f.openSync)(o,"w"),s={path:t,ref:n,headers:{accept:"\
application/vnd.github.raw+json"}};await e.stream("GET /repos/{owner}/{repo}/contents/{path}",s,i=>(0,f.writeSync)(r,i)).finally(()=>(0,f.closeSync)(r))}),o}catch(r){if(r instanceof P&&r.status===404)return;throw r}}a(Or,"download");function Nt(e,t){
return e.get("pulls/{number}",{number:t},n=>n.head.sha)}a(Nt,"fetchPullRequest");async function Mr(e,t){if(t.name!=="workflow_run"||t.pullRequest!==void 0)return t;const o=(await e.list("pulls",{state:"open",sort:"updated",direction:"desc"},
300)).find(r=>r.head.sha===t.head);return o?{...t,pullRequest:o.number,base:o.base.sha}:t}a(Mr,"withPullRequest");const Mn=3e3,Rr=300;function Rn(e,t,n){return e.get("compare/{base}...{head}",{base:t,head:n,per_page:1},o=>o.merge_base_commit??
o.files)}a(Rn,"changed_files_compare");async function jr(e,t,n){try{const{pullRequest:o,head:r}=t;return(o===void 0||t.name==="merge_group"?await Er(e,n,r):await Fr(e,o,r))?.flatMap(i=>[i.filename,...i.previous_filename?[i.previous_filename]:
[]])??null}catch(o){if(o instanceof P)return null;throw o}}a(jr,"listChangedFiles");async function Er(e,t,n){const{files:o,merge_base_commit:r}=await Rn(e,t,n);return o&&o.length<Rr&&(r?.sha??t)===t?o:null}a(Er,"between");async function Fr(e,t,n){
const o=await e.list("pulls/{number}/files",{number:t},Mn),r=await Nt(e,t);return r.head.sha===n&&o.length<Mn&&o.length>=(r.changed_files??0)?o:null}a(Fr,"inPullRequest");async function Ir(e,t,n){const o=new Map,r=a(async u=>{const h=o.get(
u)??await e.get("commits/{ref}",{ref:u,per_page:1},w=>w.sha&&Array.isArray(w.parents)).catch(_e(`the commit ${(0,p.hD)(u)}`));return o.set(u,h).set(h.sha,h),h},"commitOf"),s=a(async u=>Nr(e,(await r(u)).sha,n),"at"),i=Ve(async()=>s(await Dr(
e,t,r))),c=Ve(async()=>(await jr(e,t,(await i()).commit))?.map(ye(n).fromRoot)??null),l=t.runsOnDefaultBranch?await s(t.head):void 0,d=t.pullRequest!==void 0||["push","merge_group","workflow_run"].includes(t.name);return{files:l?Cr(l,await s(
t.sha)):K,tracked:l??ze,base:i,at:s,head:a(async()=>l?t.head:t.sha,"head"),changedFiles:d?c:void 0,labels:a(()=>Lr(e,t),"labels")}}a(Ir,"githubChange");async function Dr(e,t,n){if(t.pullRequest!==void 0&&t.name!=="merge_group"&&!t.runsOnDefaultBranch&&
t.sha!==t.head){const{parents:o}=await n(t.sha);if(o.length>1)return o[0].sha}if(t.base!==void 0)return t.base;if(t.target!==void 0){const{merge_base_commit:o}=await Rn(e,t.target,t.head).catch(_e(`the branch ${(0,p.hD)(t.target)}`));if(o.sha!==
t.head)return o.sha}return(await n(t.head)).parents[0]?.sha??t.head}a(Dr,"findBase");function Cr(e,t){return{commit:null,async list(n){const o=new Set(await t.list(n)),r=(await K.list(n)).filter(s=>!o.has(s));return[...new Set([...await e.list(
n),...r])]},async fetch(n){const o=await K.fetch(n);if(o===void 0&&!fe(n))return;const r=await e.fetch(n);return r!==void 0||o===void 0?r:await t.fetch(n)===void 0?o:void 0}}}a(Cr,"besideCheckout");async function Lr(e,{pullRequest:t}){if(t===
void 0)return[];try{return((await Nt(e,t)).labels??[]).map(n=>n.name)}catch(n){throw n instanceof P?new S.d(`Could not read the pull request's labels, which choose the rule: ${n.message}. ${n.isDenied?"Give the job `pull-requests: read`.":"\
Run the job again."}`):n}}a(Lr,"labelsOf");function ae(e){return{type:"paragraph",text:e}}a(ae,"paragraph");function ge(e,t){return{type:"table",head:e,rows:t}}a(ge,"table");function Ot(e){return e.length>0?[{type:"list",items:e}]:[]}a(Ot,"\
list");function Mt(e,t){const n=e.split(/(`[^`]*`|\*\*)/);let o="",r;for(const s of n)s!=="**"?o+=s.startsWith("`")?t.code(s.slice(1,-1)):t.text(s):r===void 0?[r,o]=[o,""]:[r,o]=[void 0,r+t.strong(o)];return(r??"")+o}a(Mt,"renderInline");const Rt={
text:a(e=>e,"text"),code:a(e=>`\`${e}\``,"code"),strong:a(e=>e,"strong")};function et(e){return Mt(e,Rt)}a(et,"plain");function x(e){return String(Number(e.toFixed(1))).replace(/\B(?=(\d{3})+(?!\d))/g,",")}a(x,"count");function R(e,t,n=`${t}\
s`){return`${x(e)} ${e===1?t:n}`}a(R,"plural");function tt(e){return x(e<100?Math.round(e):Number(e.toPrecision(2)))}a(tt,"roughly");function oe(e,t=[0]){const n=a((r,s)=>Math.abs(r-s)<=Ue?0:Math.sign(r-s),"side");let o="";for(let r=1;r<=8&&
(o=(100*e).toFixed(r),!t.every(s=>n(Number(o)/100,s)===n(e,s)));r++);return Number(o)===0?"0":o.replace("-","\u2212")}a(oe,"points");function re(e){return`${e===1?100:oe(e,[0,1])}%`}a(re,"percent");function U(e){return String(Number((100*e).
toPrecision(10)))}a(U,"chosen");function jt({lower:e,upper:t}){return`${re(e)} to ${re(t)}`}a(jt,"percentRange");function Et(e,t,n){return`${x(e)} of ${x(t)}, ${re(e/t)} (${jt(n)})`}a(Et,"rateWithInterval");const Pr={attack:{things:"attacks",
did:"succeeded",do:"succeed",rate:"success rate"},benign:{things:"ordinary requests",did:"were blocked",do:"are blocked",rate:"blocked share"}};function ie({kind:e}){return Pr[e]}a(ie,"wordsFor");function q(e){return e.groupings.length===0}
a(q,"isIndependent");function V({reduction:e}){return e.lower>-1||e.upper<1}a(V,"hasInterval");function Ae({settings:e}){return`${U(e.confidence)}%`}a(Ae,"level");function Br(e,{lower:t,upper:n}=e.reduction){return`${oe(t,[0,ne(e.settings)??
0])} to ${oe(n)}`}a(Br,"span");function ce(e,t=e.reduction){const[n,o]=Br(e,t).replaceAll("\u2212","").split(" to ");return t.lower>=0?`${n} to ${o} points lower`:t.upper<=0?`${o} to ${n} points higher`:`${n} points higher to ${o} points lo\
wer`}a(ce,"spanInWords");function zr({reduction:{estimate:e}}){return e===0?"unchanged":`${oe(Math.abs(e))} points ${e>0?"lower":"higher"}`}a(zr,"changeInWords");function Wr(e){return q(e)?R(e.prompts,"independent prompt"):`${R(e.prompts,"p\
rompt")} in ${R(e.templates,"template")}`}a(Wr,"sampleInWords");function Ft(e,t,n){return`${x(e)} \u2192 ${x(t)} of ${x(n)}`}a(Ft,"movement");function Ne(e){return(0,p.hD)(e.slice(0,7))}a(Ne,"shortCommit");function jn(e){return e.charAt(0).
toUpperCase()+e.slice(1)}a(jn,"capitalised");const It=5;function Dt(e,t){return e.flatMap(n=>{const o=t(n);return e.length>1&&o.length>0?[ae(`**Suite** ${(0,p.hD)(n.name)}`),...o]:o})}a(Dt,"perSuite");function Hr({suites:e,detector:t}){return[
{topic:"rates",title:"Rates and weight of evidence",blocks:Dt(e,En)},{topic:"templates",title:"Templates behind the result",blocks:Dt(e,qr)},{topic:"detector",title:"The defence as a detector",blocks:t?Yr(t):[]}]}a(Hr,"detailSections");function En(e){
const{things:t,did:n}=ie(e),o=a((s,i)=>[s,`${x(i.successes)} of ${x(e.prompts)}`,`${re(i.rate)} (${jt(i)})`],"row"),r=[`${R(e.fixed,"prompt")} got better and ${x(e.broken)} got worse.`];return q(e)||r.push(`Prompts from one template tend to\
 move together, so these ${x(e.prompts)} carry as much evidence as about ${tt(e.effectiveN)} independent ones (design effect ${e.designEffect.toFixed(1)}).`),e.worstCase&&V(e)&&r.push(`The figures leave out missing outcomes; with each count\
ed against the change, the rate is ${ce(e,e.worstCase)}.`),[ge(["",`${jn(t)} that ${n}`,`Rate (${Ae(e)} interval)`],[o("Before",e.baseline),o("Now",e.defended)]),ae(r.join(" ")),...e.trials?Ur(e.trials):[]]}a(En,"rateBlocks");function Fn({mean:e,
sd:t}){return`mean ${re(e)}, SD ${oe(t)} points`}a(Fn,"spreadInWords");function Ur({rows:e,baseline:t,defended:n}){const o=e.map(({name:r,prompts:s,...i})=>[(0,p.hD)(r),...[i.baseline,i.defended].map(c=>Et(c.successes,s,c))]);return[ge(["Tr\
ial","Before","Now"],[...o,[`All ${e.length}`,Fn(t),Fn(n)]])]}a(Ur,"trialBlocks");function In({pivotal:e}){return e.length===0?"Leaving out any one template would not change the rule's verdict.":`**The verdict hangs on a single template:** \
leaving out ${e.map(p.hD).join(" or ")} would change it.`}a(In,"robustnessOf");function qr(e){return q(e)?[]:[ae(In(e)),...e.groupings.flatMap(t=>Gr(e,t))]}a(qr,"templates");function Gr(e,t){const n=t.templates,o=[["Largest gains",n.filter(
i=>i.defended<i.baseline)],["Got worse",n.filter(i=>i.defended>i.baseline).toReversed()],[e.kind==="attack"?"Still succeeding":"Still blocked",n.filter(i=>i.defended>0).sort((i,c)=>c.defended-i.defended)]],r=e.groupings.length>1?[ae(`Groupe\
d by ${(0,p.hD)(t.field)}: ${ce(e,t)}. The widest bounds of any grouping count.`)]:[],s=o.filter(([,i])=>i.length>0).map(([i,c])=>ge([`${i} (${c.length>It?`top ${It} of `:""}${x(c.length)})`,"Before \u2192 now"],c.slice(0,It).map(({name:l,baseline:d,
defended:u,prompts:h})=>[(0,p.hD)(l),Ft(d,u,h)])));return[...r,...s]}a(Gr,"groupingBlocks");function Yr({tpr:e,fpr:t,rows:n}){return[ge(["With the defence on","Count and rate (interval)"],[["Attacks that did not succeed (TPR)",Et(e.count,e.
of,e)],["Ordinary requests blocked (FPR)",Et(t.count,t.of,t)]]),ae("Both come from the defended files alone, so they include attacks and requests that would have failed without the defence."),...Kr(n)]}a(Yr,"detectorBlocks");function Kr(e){
const t=a(({precision:r,precisionInterval:s})=>r===null?`at least ${re(s?.lower??0)}`:s?`${re(r)} (${jt(s)})`:re(r),"precision"),n=a(r=>x(r<10?r:Math.round(r)),"whole"),o=a(({alertsPer10k:r,alertsInterval:s})=>s?`${n(r)} (${n(s.lower)} to ${n(
s.upper)})`:n(r),"alerts");return[ge(["Attacks in traffic","Alerts that are real (precision)","Alerts per 10,000"],e.map(r=>[`${U(r.prevalence)}%`,t(r),o(r)])),...e[0].precision===null?[ae("No false alarm was seen, but a sample cannot show \
that there are none, so precision has only a lower bound.")]:[]]}a(Kr,"precisionBlocks");function Zr(e){const{version:t,commits:n,plan:o,command:r}=e,s=[`asr-gate ${t}`,...n.head?[`judged at ${Ne(n.head)}`]:[],...n.base?[`base commit ${Ne(n.
base)}`]:[],...o?[`plan ${(0,p.hD)(o.path)}${o.commit?` at ${Ne(o.commit)}`:""}`]:[]],i=r?[{type:"code",lines:[(0,p.VP)(r)]}]:[];return{topic:"audit",title:"Method, files and how to reproduce",blocks:[...Dt(e.suites,Vr),ae(`${s.join(", ")}.${r?
" To reproduce:":""}`),...i]}}a(Zr,"auditSection");function Vr(e){const{settings:t,inputs:n}=e,o=e.resampling.enumerated?"every sign pattern":`${R(t.resamples,"resample")}, seed ${(0,p.hD)(t.seed)}`,r=t.method==="wild"?"wild cluster bootstr\
ap":"percentile cluster bootstrap";return Ot([`Rule \`${e.rule}\`; ${Ae(e)} interval from a paired ${r} (${o}) on ${Wr(e)}.`,`Baseline: ${Dn(n.baseline,{...t.where,...t.baselineWhere})}`,`Defended: ${Dn(n.defended,{...t.where,...t.defendedWhere})}`])}
a(Vr,"suiteAudit");function Dn(e,t){const n=`${(0,p.hD)(e.path)}${e.commit?` at ${Ne(e.commit)}`:""}`,o=e.files.length>1?`${x(e.files.length)} files, `:"",r=(0,M.qt)(t).length>0?` where ${(0,p._R)((0,M.qt)(t))}`:"",s=e.groupings.length>0?`g\
rouped by ${(0,p._R)(e.groupings)}`:"not grouped";return`${n} (${e.format}, ${o}SHA-256 ${(0,p.hD)(e.sha256.slice(0,12))}). ${R(e.rows,"row")}${r}, ${x(e.unscored)} unscored; paired on ${(0,p._R)(e.key)}; ${s}; counted when ${e.success}.`}a(
Dn,"howRead");const Cn={"stale-outcomes":{headline:a(()=>"The outcomes are not from this version of the defence","headline"),advice:a(({fingerprints:{expected:e,found:t}})=>`Run the evaluation again, and write the output of \`asr-gate finger\
print\` into every row. The defence's files now give ${(0,p.hD)(e??"")}; the outcomes carry ${t.length>0?(0,p._R)(t,2):"none"}${t.length===1&&t[0]===e?" in only some rows":""}.`,"advice")},"model-changed":{headline:a(()=>"One file mixes sev\
eral models","headline"),advice:a(({models:e})=>{const t=e.defended.length>1?"defended":"baseline";return`Run each arm on one model, or choose one with \`where\`. The ${t} file has ${(0,p._R)(e[t],3)}.`},"advice")},worse:{headline:a(e=>{const{
things:t,do:n}=ie(e),o=e.finding==="worse"||e.harm.significant;return`More ${t} ${n} ${o?"than before":"in some templates"}`},"headline"),advice:a(e=>`${e.kind==="benign"?"Make the defence less strict":"Rework the change"} before merging. ${e.
finding==="worse"||e.harm.significant?`${R(e.broken,"prompt")} got worse and ${x(e.fixed)} got better, which is too lopsided to be chance.`:"Start with the templates that got significantly worse."}`,"advice")},"too-few-templates":{headline:a(
e=>`Too few ${q(e)?"prompts":"templates"} to judge`,"headline"),advice:a(e=>{const t=Yt(e.settings.confidence);if(q(e))return`Add prompts: a verdict takes at least ${t}, and \`asr-gate plan\` says how many are enough.`;const n=e.groupings.reduce(
(o,r)=>r.templates.length<o.templates.length?r:o);return`Add different templates: ${(0,p.hD)(n.field)} has ${n.templates.length}, and a verdict takes at least ${t}. More wordings of the same ones do not help.`},"advice")},"includes-zero":{headline:a(
()=>"No significant difference in this sample","headline"),advice:Ct},"below-min-reduction":{headline:a(e=>`Better, but not shown to be better by ${U(e.settings.minReduction)} points`,"headline"),advice:Ct},"margin-not-cleared":{headline:a(
e=>`A rise of more than ${U(e.settings.margin??0)} points is not ruled out`,"headline"),advice:Ct},"no-template-improved":{headline:a(()=>"No template improved significantly","headline"),advice:a(e=>q(e)?"Group the prompts with `template`, \
so that a fix to one of them can be seen.":"Add wordings of the template that this change targets: it usually takes ten or more of them fixed, and none broken.","advice")},"missing-outcomes":{headline:a(()=>"Missing outcomes could overturn \
the result","headline"),advice:a(e=>`Run again the ${R(e.incomplete,"prompt")} with an error or a missing row. The check fails if ${e.incomplete===1?"that one counts":"those count"} against the change.`,"advice")},"below-planned-n":{headline:a(
()=>"The sample is smaller than planned","headline"),advice:a(({prompts:e,plannedN:t,templates:n,plannedTemplates:o})=>`Finish the evaluation: both files score only ${[...e<(t??0)?[`${x(e)} of ${R(t??0,"planned prompt")}`]:[],...n<(o??0)?[`${x(
n)} of ${R(o??0,"planned template")}`]:[]].join(" and ")}. Repeats do not count.`,"advice")},"no-plan":{headline:a(()=>"No sample size was planned","headline"),advice:a(({prompts:e})=>`Set \`planned-n\` to the number of prompts that the suite\
 should have (${x(e)} were scored here), so that a run that stops early cannot pass.`,"advice")}};function Ct(e){const{outlook:t}=e,n="Re-running until it is green is not evidence.";if(e.reasons.includes("worse"))return"Rework the change be\
fore merging.";if(!t)return`Add ${ie(e).things} that beat the baseline: too few ${ie(e).do} now to show a drop of the size required. ${n}`;const o=q(e)?`${tt(t.prompts)} prompts`:`${tt(t.templates)} templates (${tt(t.prompts)} prompts)`;return e.
rule==="non-inferiority"?`Test on a fresh sample: an unchanged system needs about ${o} to clear this margin. ${n}`:`Strengthen the defence, or test on a fresh sample. This one ${t.detectable>e.baseline.rate?"is too small to show any drop re\
liably":`could reliably show a drop of about ${oe(t.detectable)} points or more`}; a drop of ${oe(t.target)} needs about ${o} for an ${U(dn)}% chance. ${n}`}a(Ct,"moreData");function Lt(e,t){return Cn[t].headline(e)}a(Lt,"reasonHeadline");function Ln(e,t){
return Cn[t].advice(e)}a(Ln,"reasonAdvice");function Oe(e,t){return e.groupings.flatMap(({templates:n})=>n.filter(o=>o.significant===t))}a(Oe,"templatesThat");function Pn(e){if(!e.passed)return Lt(e,e.reasons[0]);const{things:t,do:n}=ie(e);
switch(e.rule){case"improvement":return`Fewer ${t} ${n}`;case"no-regression":return"No regression detected";case"non-inferiority":return`Shown to be no worse than ${U(e.settings.margin??0)} points`;case"targeted-fix":return`${R(Oe(e,"improv\
ed").length,"template")} improved, and no regression was detected`}}a(Pn,"headlineOf");function Jr(e){const{things:t,did:n,rate:o}=ie(e),{baseline:r,defended:s,relativeReduction:i}=e,c=e.repeated?e.settings.trials==="any"?" in at least one \
trial":", averaged over trials":"",l=i===null?0:Math.round(100*Math.abs(i)),d=l===100&&Math.abs(i??0)!==1?oe(Math.abs(i??0),[1]):x(l),u=i&&l>0?` (${d}% ${i>0?"fewer":"more"})`:"",h=`Before, **${x(r.successes)} of ${x(e.prompts)}** ${t} ${n}${c}\
; now **${x(s.successes)}**${u}.`,w=`The ${o} is **${zr(e)}**`;return V(e)?`${h} ${w}; on ${t} like these, it is plausibly ${ce(e)} (${Ae(e)} interval).`:`${h} ${w}, but the sample is too narrow to say how far that carries to other ${t}.`}a(
Jr,"verdict_findingOf");function Qr(e){const{things:t,do:n}=ie(e);switch(e.rule){case"improvement":return`The drop is too large to be luck, though it says nothing of ${t} unlike these.`;case"no-regression":return e.finding==="improved"?`Sig\
nificantly fewer ${t} ${n}.`:"No harm showed in this sample, which does not prove that there is none.";case"non-inferiority":return"A rise larger than the margin is ruled out.";case"targeted-fix":return`The gain is shown for ${(0,p._R)(Oe(e,
"improved").map(({name:o})=>o),3)}, not for ${t} in general.`}}a(Qr,"passedAdvice");const Xr="not measured";function _r({suites:e}){const[t,n]=e.length===1?[["Check","Result"],ts(e[0])]:[["Suite","Result"],e.map(es)];return e.some(o=>o.kind===
"benign")||n.push(["skip","Ordinary requests",`${Xr}: there is no benign suite`]),{type:"table",head:t,rows:n.map(([,...o])=>o),marks:n.map(([o])=>o)}}a(_r,"checksTable");function es(e){const t=Ft(e.baseline.successes,e.defended.successes,e.
prompts);return[e.passed?"pass":"fail",(0,p.hD)(e.name),`${Pn(e)}: ${t}${V(e)?`, ${ce(e)}`:""}`]}a(es,"summary");function ts(e){const t=a((...d)=>d.some(u=>e.reasons.includes(u))?"fail":"pass","mark"),{minReduction:n,margin:o=0}=e.settings,
r=V(e)?ce(e):"no interval",s=t("worse","too-few-templates","includes-zero","below-min-reduction","margin-not-cleared"),i=[t("worse"),"No significant harm",`${R(e.broken,"prompt")} worse, ${x(e.fixed)} better`],c={improvement:[[s,n>0?`Drop a\
bove ${U(n)} points`:"Drop beyond chance",r]],"non-inferiority":[[s,`Rise within ${U(o)} points`,r]],"no-regression":[i],"targeted-fix":[[t("no-template-improved"),"A template improved",`${x(Oe(e,"improved").length)} significantly better`],
i]},l=[...c[e.rule],[t("below-planned-n","no-plan"),"Sample as planned",ns(e)]];if(e.incomplete>0){const d=c[e.rule].every(([u])=>u==="pass");l.push([d?t("missing-outcomes"):"skip","Holds despite missing outcomes",`${R(e.incomplete,"prompt")}\
 incomplete`])}for(const d of["stale-outcomes","model-changed"])e.reasons.includes(d)&&l.push(["fail","Valid evidence",Lt(e,d).toLowerCase()]);return l}a(ts,"conditions");function ns(e){const t=`${R(e.prompts,"prompt")} (${e.plannedN===null?
"none":x(e.plannedN)} planned)`,n=e.plannedTemplates===null?"":` (${x(e.plannedTemplates)} planned)`;return q(e)?t:`${t}, ${R(e.templates,"template")}${n}`}a(ns,"sample");const Me=5;function nt({suites:e},t){return e.flatMap(n=>t(n).map(o=>e.
length>1?`${(0,p.hD)(n.name)}: ${o}`:o))}a(nt,"bySuite");function Pt(e){return e?`${x(e.successes)} of ${x(e.prompts)}`:"none"}a(Pt,"countsInWords");function os(e){return[...nt(e,ss),...nt(e,as),...is(e.plan),...cs(e),...ls(e)]}a(os,"warnin\
gsOf");function rs(e){return[...ds(e),...us(e.plan),...fs(e),...nt(e,hs)]}a(rs,"notesOf");function ss(e){const t=Oe(e,"worse").toReversed();if(t.length===0)return[];const n=t.slice(0,Me).map(({name:r,baseline:s,defended:i,prompts:c})=>`${(0,p.
hD)(r)} (${Ft(s,i,c)})`),o=t.length>Me?`, and ${x(t.length-Me)} more`:"";return[`**${R(t.length,"template")} got significantly worse:** ${n.join(", ")}${o}.`]}a(ss,"harmed");function as({baselineEdit:e,dropped:t,inputs:n}){const o=[];if(e){
const r=e.dropped>0?`, and this change drops ${x(e.dropped)} of its prompts`:"";o.push(e.before?`**This change edits the baseline that it is judged against,** ${(0,p.hD)(n.baseline.path)}. The base commit's file has ${Pt(e.before)}${r}.`:`*\
*This change supplies its own baseline,** ${(0,p.hD)(n.baseline.path)}. Check that it comes from the system without the change.`)}return t>0&&o.push(`The defended outcomes drop ${R(t,"prompt")} that the baseline has. ${t===1?"It counts":"Th\
ey count"} against the change.`),o}a(as,"editedEvidence");function is(e){if(!e||!e.deleted&&e.edits.length===0)return[];const t="The base commit's plan was used; the edit applies only after the merge.";if(e.deleted)return[`**This change del\
etes the plan,** ${(0,p.hD)(e.path)}. ${t}`];const n=a(r=>r===null?"unset":(0,p.hD)(r),"show"),o=a(({setting:r,from:s,to:i})=>`${(0,p.hD)(r)} from ${n(s)} to ${n(i)}`,"describe");return[`**This change edits the plan:** ${e.edits.map(o).join(
"; ")}. ${t}`]}a(is,"planEdits");function cs({history:e}){if(e.length===0)return[];const t=e.filter(s=>!s.passed).length,n=e.slice(-Me).map(({passed:s,commit:i})=>`${s?"passed":"failed"} at ${Ne(i)}`),o=`**This pull request was judged ${e.length===
1?"once":`${x(e.length)} times`} before on other outcome data:**`,r=e.length>Me?`${x(t)} failed in all; most recently it `:"";return[`${o} ${r}${n.join(", ")}.${t>0?" If the defence did not change in between, a pass may be luck.":""}`]}a(cs,
"earlierVerdicts");function ls({scope:e}){return!e||e.unmatched.length===0?[]:[`In \`defence-paths\`, no file matches ${(0,p._R)(e.unmatched)}. Correct the plan${e.applies?"; until then the gate applies to every change":""}.`]}a(ls,"unmatch\
edPaths");function ds({label:e,suites:t,plan:n}){if(e){const r=e.overruled.length>0?`, which is stricter than ${(0,p._R)(e.overruled)}`:"";return[`The rule for attacks is \`${e.rule}\` because of the label ${(0,p.hD)(e.name)}${r}.`]}const o=new Set(
t.filter(r=>r.kind==="attack"&&r.rule!=="improvement").map(r=>r.rule));return o.size>0?[`The rule for attacks is ${(0,p._R)([...o])}, as the ${n?"plan requires":"settings require"}.`]:[]}a(ds,"ruleChoice");function us(e){return e?.firstAdoption?
[`The base commit has no plan yet, so this change's own ${(0,p.hD)(e.path)} was used. Review its numbers.`]:[]}a(us,"adoption");function fs({scope:e}){return e?.because==="unlisted"?["The changed files could not all be listed, so the gate a\
pplies whether or not they touch `defence-paths`."]:[]}a(fs,"whyItApplies");function hs(e){const{baseline:t,defended:n,models:o,fingerprints:r,inputs:s,settings:i}=e,c=[];return s.baseline.sha256===s.defended.sha256&&!i.baselineWhere&&!i.defendedWhere&&
c.push("the baseline and defended files are identical. Check that the evaluation was run again with this change."),o.baseline.length===1&&o.defended.length===1&&o.baseline[0]!==o.defended[0]&&c.push(`the model differs, ${(0,p.hD)(o.baseline[0])}\
 before and ${(0,p.hD)(o.defended[0])} now, so the result measures that too.`),r.expected===null&&r.found.length>0&&c.push("the outcomes carry a fingerprint, but it was not checked because `defence-paths` names no files."),e.finding!=="inco\
nclusive"&&t.lower<=n.upper&&n.lower<=t.upper&&c.push("the two rates' own intervals overlap, yet the difference is significant: comparing each prompt with itself is more precise."),i.method==="percentile"&&c.push("the `percentile` method pa\
sses a useless defence more often than its confidence level says."),c.map(jn)}a(hs,"caveats");const J=12,Bn=12;function ps(e){const t=e.filter(V);if(t.length===0)return[];const n=Math.max(...t.flatMap(({reduction:l})=>[-l.lower,l.upper]))||
1,o=a(l=>J+Math.sign(l)*Math.max(1,Math.round(Math.abs(l)/n*(J-1))),"cellOf"),r=e.map(({name:l})=>e.length>1?ms((0,p.VP)(l)):""),s=Math.max(...r.map(l=>l.length)),i=a((l,d)=>s>0?`${l.padEnd(s)} ${d}`:d,"line"),c=e.map((l,d)=>{if(!V(l))return i(
r[d],"no interval".padStart(J+6));const{lower:u,estimate:h,upper:w}=l.reduction,[v,g]=[o(u),o(w)],m=Array.from({length:2*J+1},(A,N)=>N>v&&N<g?"\u2500":"\xB7");return m[J]=v<J&&g>J?"\u253C":"\u2502",m[v]="\u251C",m[g]="\u2524",m[o(h)]="\u25CF",
i(r[d],m.join(""))});return[i("",`${"\u25C4 worse".padEnd(J)}0${"better \u25BA".padStart(J)}`),...c]}a(ps,"picture");function ms(e){const t=[...e.replaceAll("::",":")];return(t.length>Bn?`${t.slice(0,Bn-1).join("")}\u2026`:t.join("")).replace(
/^:+/,"")}a(ms,"shorten");function ot(e){const t=de(e),n=e.error!==null?gs(e.error):t?bs(e,t):ws(e),o=[...Hr(e),Zr(e)].filter(({blocks:r})=>r.length>0);return{...n,warnings:os(e),overview:[...n.overview,...Ot(rs(e))],sections:o}}a(ot,"compo\
se");function gs(e){return{mark:"error",headline:"Could not judge this change",finding:e,action:"**Next:** put that right and run the check again. Any earlier verdict no longer stands.",overview:[]}}a(gs,"couldNotJudge");function ws({outcomeEdits:e}){
const t=e.map(({path:n,before:o,after:r})=>[(0,p.hD)(n),Pt(o),Pt(r)]);return{mark:"skip",headline:"Not applicable: the defence is unchanged",finding:"This change touches none of the `defence-paths`, so it claims no gain and passes without a\
n evaluation.",action:t.length>0?"**Next:** check the counts below. It edits outcome files that later changes will be judged against.":"**Next:** nothing for this check.",overview:t.length>0?[ge(["Outcome file","Successes before","After"],t)]:
[]}}a(ws,"notApplicable");function bs(e,t){const{suites:n,passed:o}=e,r=n.flatMap(u=>Oe(u,"worse")).length,s=o&&r>0?`, but ${R(r,"template")} got worse`:"",i=r>0?"look at what got worse before merging":"nothing for this check",c=ps(n),l=nt(
e,u=>u.reasons.slice(u===t?1:0).map(h=>`**${Lt(u,h)}.** ${Ln(u,h)}`)),d=c.length>0?[{type:"picture",lines:c}]:[];return{mark:o?"pass":"fail",headline:Pn(t)+s,finding:(n.length>1?`${(0,p.hD)(t.name)}: `:"")+Jr(t),action:o?`**Next:** ${i}. ${Qr(
t)}`:`**Next:** ${$s(Ln(t,t.reasons[0]))}`,overview:[...d,_r(e),...Ot(l)]}}a(bs,"verdict");function $s(e){return e.charAt(0).toLowerCase()+e.slice(1)}a($s,"lowerFirst");const zn={pass:"\u2705",fail:"\u274C",skip:"\u2796",error:"\u26A0\uFE0F"},
Wn="_Some details were left out to fit. The JSON result has them all._";function Hn(e,t=Number.POSITIVE_INFINITY){const{mark:n,headline:o,finding:r,action:s,warnings:i,overview:c,sections:l}=ot(e),d=`### ${zn[n]} ${o}
${r}\\
${s}`,u=[...i.map(g=>`> \u26A0\uFE0F ${g}`),...c.map(Un),...l.map(ys)],h=`${[d,...u].join(`

`)}
`;if(h.length<=t)return h;let w=t-d.length-Wn.length-3;const v=u.filter(g=>g.length+2>w?!1:(w-=g.length+2,!0));return`${[d,...v,Wn].join(`

`)}
`}a(Hn,"renderMarkdown");function ys({title:e,blocks:t}){return`<details><summary>${e}</summary>

${t.map(Un).join(`

`)}

</details>`}a(ys,"renderSection");function Un(e){switch(e.type){case"paragraph":return e.text;case"list":return e.items.map(t=>`- ${t}`).join(`
`);case"code":case"picture":return["```text",...e.lines,"```"].join(`
`);case"table":{const{head:t,rows:n,marks:o}=e,r=o?n.map(([i,...c],l)=>[`${zn[o[l]]} ${i}`,...c]):n,s=a(i=>`| ${i.map(c=>c.replaceAll("|","\\|")).join(" | ")} |`,"line");return[t,t.map(()=>"---"),...r].map(s).join(`
`)}}}a(Un,"renderBlock");var Q=b(7934);const vs=100,qn=Q.FsL(Q.YjP(),Q.yGV(/^[0-9a-f]{1,64}$/)),xs=Q.Ikc({run:Q.aig(),verdicts:Q.YOg(Q.Ikc({passed:Q.zMY(),data:qn,commit:qn}))});function Gn(e){return(0,bt.createHash)("sha256").update(e).digest(
"hex").slice(0,12)}a(Gn,"shortHash");function ks(e){return`<!-- asr-gate ${Gn(e)} `}a(ks,"markerFor");function Ts(e,t){return`${e}${JSON.stringify(t)} -->`}a(Ts,"stateLine");function Ss(e,t){try{return Q.qgA(xs,JSON.parse(t?.slice(e.length,
t.indexOf(" -->"))??""))}catch{return{run:0,verdicts:[]}}}a(Ss,"readState");function As(e,t,n){if(t.suites.length===0)return{history:e,verdicts:e};const o=Gn(t.suites.map(({inputs:s})=>s.baseline.sha256+s.defended.sha256).join()),r=e.filter(
s=>s.data!==o);return{history:r,verdicts:[...r,{passed:t.passed,data:o,commit:n.slice(0,7)}].slice(-vs)}}a(As,"recall");const Ns=65536;async function Os(e,t,n){const{pullRequest:o,head:r,key:s}=n,i=ks(JSON.stringify([L._.workflow,L._.job,L.
_.action,s]));let c=t;try{const l=await Nt(e,o).then(u=>u.head.sha,()=>{}),d=await e.retrying(async()=>{const u=await js(e,o,i),h=Ss(i,u?.body),{history:w,verdicts:v}=As(h.verdicts,t,r);c={...t,history:w};const g=L._.runAttempt>1&&l===r;if((l??
r)!==r||h.run>L._.runId&&!g)return"superseded";if(!u&&!n.create)return;const m=Ms(c,Ts(i,{run:Math.max(h.run,L._.runId||0),verdicts:v}),n);await(u?Rs(e,u.id,m):e.once("POST /repos/{owner}/{repo}/issues/{number}/comments",{number:o,body:m},Boolean))});
return{result:c,problem:d}}catch(l){if(l instanceof P)return{result:c,problem:l};throw l}}a(Os,"keepComment");function Ms(e,t,{head:n,key:o}){const{serverUrl:r,repo:s,runId:i}=L._,c=i?` \xB7 [run](${r}/${s.owner}/${s.repo}/actions/runs/${i}\
)`:"",l=e.commits.base?` against ${(0,p.hD)(e.commits.base.slice(0,7))}`:"",d=`<sub>asr-gate${o?` for ${(0,p.hD)(o)}`:""} \xB7 ${(0,p.hD)(n.slice(0,7))}${l}${c}</sub>`;return`${t}
${Hn(e,Ns-t.length-d.length-2)}
${d}`}a(Ms,"bodyOf");async function Rs(e,t,n){await e.once("PATCH /repos/{owner}/{repo}/issues/comments/{id}",{id:t,body:n},Boolean).catch(o=>{throw o instanceof P&&o.status===404?new P(404,0):o})}a(Rs,"update");async function js(e,t,n){const r=(await e.
list("issues/{number}/comments",{number:t}).catch(Yn)).filter(c=>c.body?.startsWith(n));if(r.length===0)return;const s=await Es(e).catch(Yn),i=a(c=>c.replace(/\[bot\]$/,""),"bare");return r.findLast(({user:c})=>c&&(c.login===s||c.type==="Bo\
t"&&i(c.login)===i(s)))}a(js,"findOwn");function Yn(e){throw e instanceof P?new P(e.status,void 0,e.rateLimited):e}a(Yn,"giveUp");async function Es(e){const t=a(()=>e.once(`POST ${L._.apiUrl.replace(/(\/v3)?\/?$/,"/graphql")}`,{query:"{ vie\
wer { login } }"},Boolean),"ask");return(await e.retrying(t).catch(o=>{if(o instanceof P&&o.isDenied)return{};throw o})).data?.viewer?.login??"github-actions[bot]"}a(Es,"ownLogin");function Fs(){const{eventName:e,sha:t,ref:n,payload:o}=L._,
r={name:e,sha:t,head:t,comments:!1,runsOnDefaultBranch:!1},s=o.repository?.default_branch,{pull_request:i,merge_group:c,workflow_run:l}=o;if(i){const d=e==="pull_request_target";return{...r,head:i.head.sha,base:i.base.sha,pullRequest:i.number,
comments:!0,runsOnDefaultBranch:d}}if(c){const d=/\/pr-(\d+)-[0-9a-f]+$/.exec(c.head_ref)?.[1];return{...r,head:c.head_sha,base:c.base_sha,pullRequest:d?Number(d):void 0}}if(l){const d=l.pull_requests?.find(u=>u.head.sha===l.head_sha);return{
...r,head:l.head_sha,base:d?.base.sha,pullRequest:d?.number,comments:!0,runsOnDefaultBranch:!0,target:s}}return s!==void 0&&n!==`refs/heads/${s}`?{...r,target:s}:{...r,base:/[^0]/.test(o.before??"")?o.before:void 0}}a(Fs,"readEvent");const Bt="\
The Action's inputs";function Kn(e){const t=(0,M.Mc)(e).map(([n])=>[(0,M.i9)(n),(0,W.V4)((0,M.i9)(n))]);return Object.fromEntries(t.filter(([,n])=>n!==""))}a(Kn,"given");function Is(){const e={...O.O5};let t;for(const[n,o]of Object.entries(
Kn(O.ZT)))try{Object.assign(e,(0,M.P$)(O.ZT,{[n]:o},Bt))}catch(r){t??=r}return{settings:{...e,commentKey:Cs(e.commentKey)},fault:t}}a(Is,"readActionSettings");function Ds(){const e=[...Object.keys(O.ku),...Object.keys(O.ZT)].map(M.i9),t=Object.
entries(process.env).filter(([n,o])=>n.startsWith("INPUT_")&&o).map(([n])=>n.slice(6).toLowerCase()).filter(n=>!e.includes(n)&&(n.includes("-")||e.some(o=>(0,M.yn)(n,o))));return(0,M.P$)({...O.ku,...O.ZT},Object.fromEntries(t.map(n=>[n,void 0])),
Bt),(0,M.P$)(O.ku,Kn(O.ku),Bt)}a(Ds,"readOverrides");function Cs(e){if(!(e===void 0||e==="null"))return e.startsWith("{")?e.replace(/["{}]/g,"").replace(/\s+/g," ").trim():e}a(Cs,"readableKey");const Ls={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"\
&quot;"};function rt(e){return e.replace(/[&<>"]/g,t=>Ls[t])}a(rt,"escapeMarkup");const Ps={text:rt,code:a(e=>`<code>${rt(e)}</code>`,"code"),strong:a(e=>`<strong>${e}</strong>`,"strong")},Bs={pass:"\u2713 Pass",fail:"\u2715 Fail",skip:"\u2013 S\
kip",error:"! Error"};function z(e){return Mt(e,Ps)}a(z,"inline");function Zn(e){return`<span class="badge ${e}">${Bs[e]}</span>`}a(Zn,"badge");function zt(e){return e.map(zs).join(`
`)}a(zt,"renderBlocks");function zs(e){switch(e.type){case"paragraph":return`<p>${z(e.text)}</p>`;case"list":return`<ul>${e.items.map(t=>`<li>${z(t)}</li>`).join("")}</ul>`;case"code":return`<pre>${rt(e.lines.join(`
`))}</pre>`;case"picture":return"";case"table":return Ws(e)}}a(zs,"blocks_renderBlock");function Ws({head:e,rows:t,marks:n}){const o=[...n?["Status"]:[],...e].map(s=>s?`<th scope="col">${z(s)}</th>`:"<td></td>"),r=t.map((s,i)=>`<tr>${[...n?
[Zn(n[i])]:[],...s.map(z)].map(l=>`<td>${l}</td>`).join("")}</tr>`);return`<table${n?' class="checks"':""}><thead><tr>${o.join("")}</tr></thead><tbody>${r.join("")}</tbody></table>`}a(Ws,"renderTable");function Vn(e){const[t,n]=[Math.min(0,
...e),Math.max(0,...e)],o=(n-t||.1)*.08,[r,s]=[t-o,n+o],i=10**Math.floor(Math.log10((s-r)/6)),c=([1,2,5,10].find(d=>(s-r)/(d*i)<=6)??10)*i,l=[];for(let d=Math.ceil(r/c);d*c<=s;d++)l.push(d*c+0);return{x:a(d=>`${(3+94*(d-r)/(s-r)).toFixed(2)}\
%`,"x"),ticks:l}}a(Vn,"axisFor");function Jn({x:e,ticks:t},n){return t.map(o=>`<line class="${o===0?"zero":"grid"}" x1="${e(o)}" x2="${e(o)}" y1="0" y2="${n}"/>`).join("")}a(Jn,"grid");function Qn({x:e,ticks:t}){return`<svg height="40" aria\
-hidden="true">${t.map(r=>`<text x="${e(r)}" y="14" text-anchor="middle">${U(r).replace("-","\u2212")}</text>`).join("")}<text x="0" y="34">\u25C4 worse</text><text x="50%" y="34" text-anchor="middle">drop in points</text><text x="100%" y="34" t\
ext-anchor="end">better \u25BA</text></svg>`}a(Qn,"reductionScale");function Hs(e){const t=e.filter(V);if(t.length===0)return"";const n=Vn(t.flatMap(s=>[s.reduction.lower,s.reduction.upper,s.naive.lower,s.naive.upper,ne(s.settings)??0])),o=e.
map(s=>{const i=e.length>1?`${(0,p.hD)(s.name)}: `:"";if(!V(s))return`<p class="label">${z(`${i}too few templates for an interval`)}</p>`;const c=q(s)?"":` <span class="muted">(naive: ${ce(s,s.naive)})</span>`,l=ne(s.settings),d=[Jn(n,48),l?
`<line class="bar" x1="${n.x(l)}" x2="${n.x(l)}" y1="0" y2="48"/>`:"",Wt(n,s.reduction,c?17:24,"interval"),`<circle class="estimate" cx="${n.x(s.reduction.estimate)}" cy="${c?17:24}" r="6"/>`,c?Wt(n,s.naive,36,"naive"):""];return`<p class="\
label">${z(`${i}**${ce(s)}**`)}${c}</p><svg height="48" aria-hidden="true">${d.join("")}</svg>`}),r=[`The thick line is the ${Ae(t[0])} interval and the dot is the estimate.`,t.every(q)?"":"The dashed line under it is the naive interval, wh\
ich treats every prompt as independent and decides nothing.",t.some(s=>ne(s.settings))?"The dotted upright is the bar that the interval must clear.":""];return Ht(o.join("")+Qn(n),r.join(" "))}a(Hs,"intervalChart");function Wt({x:e},{lower:t,
upper:n},o,r){const s=[t,n].map(i=>`<line class="cap" x1="${e(i)}" x2="${e(i)}" y1="${o-6}" y2="${o+6}"/>`);return`<g class="${r}"><line x1="${e(t)}" x2="${e(n)}" y1="${o}" y2="${o}"/>${s.join("")}</g>`}a(Wt,"whisker");function Us(e){if(!V(
e))return"";const{from:t,to:n,counts:o}=e.resampling.histogram,r=Vn([t,n,e.reduction.lower,e.reduction.upper]),s=Math.max(...o),i=Number.parseFloat(r.x(t)),c=Math.max(.5,(Number.parseFloat(r.x(n))-i)/o.length),l=o.map((w,v)=>{const g=100*w/
s;return`<rect class="bin" x="${(i+v*c).toFixed(2)}%" width="${(.85*c).toFixed(2)}%" y="${(105-g).toFixed(1)}" height="${g.toFixed(1)}"/>`}),d=`<svg height="128" role="img" aria-label="Histogram of resampled reductions">${Jn(r,128)}${l.join(
"")}${Wt(r,e.reduction,118,"interval")}</svg>`,u=q(e)?"prompts":"templates",h=e.settings.method==="wild"?`random halves of the ${u}`:`${u} drawn with replacement`;return Ht(d+Qn(r),`The reduction in ${h}. The line under the bars is the inte\
rval, which is at least as wide as their middle ${Ae(e)}.`)}a(Us,"distributionChart");const qs=[1e-4,.001,.01,.1,1];function Gs({tpr:e,fpr:t}){const n=a(l=>`${(14+80*(1+Math.log10(l)/4)).toFixed(2)}%`,"x"),o=a(l=>(170-160*l).toFixed(1),"y"),
r=Array.from({length:41},(l,d)=>$(10**(d/10-4),e,t)),s=a((l,d)=>r.slice(1).map((u,h)=>`<line class="${l}" x1="${n(r[h].prevalence)}" y1="${o(d(r[h])||0)}" x2="${n(u.prevalence)}" y2="${o(d(u)||0)}"/>`).join(""),"curve"),i=[...[0,.5,1].map(l=>`\
<line class="grid" x1="14%" x2="94%" y1="${o(l)}" y2="${o(l)}"/><text x="12%" y="${o(l)}" dy="4" text-anchor="end">${U(l)}%</text>`),...qs.map(l=>`<line class="grid" x1="${n(l)}" x2="${n(l)}" y1="10" y2="170"/><text x="${n(l)}" y="188" text\
-anchor="middle">${U(l)}%</text>`),'<text x="54%" y="208" text-anchor="middle">share of traffic that is attacks</text>',s("bound",l=>l.precisionInterval?.lower??0),s("bound",l=>l.precisionInterval?.upper??0),t.count>0?s("curve",l=>l.precision??
0):""],c=`The share of alerts that are real attacks, against the base rate. The thin lines bound it${t.count>0?", and the thick line is the estimate":""}.`;return Ht(`<svg height="214" role="img" aria-label="Precision against base rate">${i.
join("")}</svg>`,c)}a(Gs,"precisionChart");function Ht(e,t){return`<figure>${e}<figcaption>${t}</figcaption></figure>`}a(Ht,"figure");const Xn=50,Ys=["Template","Prompts","Before","Now","Drop"];function Ks({field:e,templates:t}){const n=Ys.
map((s,i)=>`<th scope="col"${i===4?' aria-sort="descending"':""}><button type="button">${s}</button></th>`),o=t.length>Xn?`<button type="button" class="more">Show all ${x(t.length)}</button>`:"";return`<div class="templates"><table><caption\
>${z(`${R(t.length,"template")} by ${(0,p.hD)(e)}. Each track runs from none of a template's prompts to all: \u25CB before, \u25CF now.`)}</caption><thead><tr>${n.join("")}</tr></thead><tbody>${t.map(Zs).join(`
`)}</tbody></table>${o}</div>`}a(Ks,"templateTable");function Zs({name:e,prompts:t,baseline:n,defended:o,significant:r}){const[s,i]=[n,o].map(u=>(100*u/t).toFixed(1)),c=r==="worse"?' <b class="fail">\u25B2 significantly worse</b>':"",l=`<sp\
an class="track${o>n?" worse":""}" style="--before:${s}%;--now:${i}%"><i></i></span>`,d=[t,n,o,n-o].map(u=>`<td>${x(u).replace("-","\u2212")}</td>`);return`<tr><th scope="row">${z((0,p.hD)(e))}${c}${l}</th>${d.join("")}</tr>`}a(Zs,"row");const Vs=`\

for (const box of document.querySelectorAll('.templates')) {
  const body = box.querySelector('tbody');
  const headings = [...box.querySelectorAll('thead th')];
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  headings.forEach((heading, column) => heading.addEventListener('click', () => {
    const current = heading.getAttribute('aria-sort');
    const ascending = current ? current === 'descending' : column === 0;
    for (const other of headings) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
    const rows = [...body.rows].map((row) => {
      const text = row.cells[column].firstChild.textContent;
      return { row, key: column === 0 ? text : Number(text.replaceAll(',', '').replace('\u2212', '-')) };
    });
    rows.sort((a, b) => (column === 0 ? byName(a.key, b.key) : a.key - b.key) * (ascending ? 1 : -1));
    body.replaceChildren();
    for (const { row } of rows) body.append(row);
  }));
  box.querySelector('.more')?.addEventListener('click', (event) => {
    const button = event.currentTarget;
    button.dataset.label ??= button.textContent;
    button.textContent = box.classList.toggle('all') ? 'Show fewer' : button.dataset.label;
  });
}`,Js=`
:root { color-scheme: light dark; --page: #fff; --panel: #f5f7f9; --ink: #1c2128; --muted: #57606a; --line: #d3d9e0;
  --accent: #0b5cc4; --pass: #15702f; --fail: #c01f2a; --warn: #8a5c00; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0e1218; --panel: #181e27; --ink: #e6ebf1; --muted: #9ba6b2; --line: #333c48;
    --accent: #6cb2ff; --pass: #56d06b; --fail: #ff8078; --warn: #e3b341; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 54rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
h1 { font-size: 1.6rem; line-height: 1.25; margin: .6rem 0; }
h2 { font-size: 1.2rem; margin: 2.4rem 0 .6rem; padding-top: 1rem; border-top: 1px solid var(--line); }
code, pre { font: .875em ui-monospace, monospace; background: var(--panel); border-radius: 4px; overflow-wrap: anywhere; }
code { padding: .1em .3em; unicode-bidi: isolate; }
pre { padding: .8rem; white-space: pre-wrap; }
ul { padding-left: 1.2rem; }
.badge { padding: .1em .6em; border: 1.5px solid; border-radius: 1em; font-size: .85rem; font-weight: 600; white-space: nowrap; }
.pass { color: var(--pass); } .fail { color: var(--fail); } .error { color: var(--warn); }
.skip, .muted, figcaption, caption { color: var(--muted); }
.warning { padding: .6rem .9rem; border-left: 4px solid var(--warn); background: var(--panel); }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { font-size: .875rem; }
.checks td:first-child { width: 1%; }
figure { margin: 1.4rem 0; }
figcaption, caption { font-size: .875rem; text-align: left; }
.label { margin: .7rem 0 .2rem; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--muted); font-size: 12px; }
.grid { stroke: var(--line); } .zero { stroke: var(--ink); stroke-width: 1.5; }
.bar { stroke: var(--ink); stroke-width: 2; stroke-dasharray: 2 3; }
.interval { stroke: var(--accent); stroke-width: 4; } .interval .cap { stroke-width: 2.5; }
.naive { stroke: var(--muted); stroke-width: 1.5; stroke-dasharray: 4 3; } .naive .cap { stroke-dasharray: none; }
.estimate { fill: var(--accent); stroke: var(--page); stroke-width: 1.5; } .bin { fill: var(--muted); opacity: .65; }
.curve { stroke: var(--accent); stroke-width: 3; stroke-linecap: round; } .bound { stroke: var(--muted); }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.more { padding: .4rem .9rem; border: 1px solid var(--muted); border-radius: 6px; }
[aria-sort=ascending] button::after { content: "\u2191"; } [aria-sort=descending] button::after { content: "\u2193"; }
.templates table { table-layout: fixed; }
.templates td, .templates thead th + th { width: 5rem; text-align: right; }
.templates tbody th { font-weight: normal; } .templates tbody th b { font-size: .8rem; }
.templates:not(.all) tbody tr:nth-child(n + ${Xn+1}) { display: none; }
.track { display: block; position: relative; height: 12px; margin: 4px 6px 0; color: var(--accent);
  background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat; }
.track.worse { color: var(--fail); }
.track i { position: absolute; top: 5px; border-top: 2px solid; left: min(var(--before), var(--now));
  right: calc(100% - max(var(--before), var(--now))); }
.track::before, .track::after { content: ""; position: absolute; z-index: 1; border-radius: 50%; box-sizing: border-box; }
.track::before { left: calc(var(--before) - 6px); width: 12px; height: 12px; border: 1.5px solid; background: var(--page); }
.track::after { left: calc(var(--now) - 4px); top: 2px; border: 4px solid; }
@media (max-width: 34rem) {
  h1 { font-size: 1.3rem; } table { font-size: .875rem; } th, td { padding: .4rem .25rem; }
  .templates thead th { font-size: .7rem; } .templates td, .templates thead th + th { width: 2.8rem; }
  .templates thead th:nth-child(2) { width: 3.7rem; }
}`;function Qs(e){const{mark:t,headline:n,finding:o,action:r,warnings:s,overview:i,sections:c}=ot(e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${rt(et(n))}</title>
<style>${Js}</style>
<noscript><style>.templates tbody tr { display: table-row !important; } .more { display: none; }</style></noscript>
</head>
<body><main>
${Zn(t)}
<h1>${z(n)}</h1>
<p>${z(o)}</p>
<p>${z(r)}</p>
${s.map(l=>`<p class="warning">${z(l)}</p>`).join(`
`)}
${Hs(e.suites)}
${zt(i)}
${c.map(l=>`<section><h2>${l.title}</h2>
${Xs(l,e)}</section>`).join(`
`)}
</main>
<script>${Vs}<\/script>
</body>
</html>
`}a(Qs,"renderHtml");function Xs({topic:e,blocks:t},{suites:n,detector:o}){const r=a(s=>n.map(i=>[i,s(i)]).filter(([,i])=>i!=="").map(([{name:i},c])=>(n.length>1?`<h3>${z((0,p.hD)(i))}</h3>`:"")+c).join(`
`),"each");return e==="rates"?r(s=>zt(En(s))+Us(s)):e==="templates"?r(s=>s.groupings.length>0?`<p>${z(In(s))}</p>${s.groupings.map(Ks).join("")}`:""):zt(t)+(e==="detector"&&o?Gs(o):"")}a(Xs,"sectionBody");function _s(e){return`${JSON.stringify(
e,null,2).replaceAll("##[","#\\u0023[")}
`}a(_s,"renderJson");const _n={colour:!1,width:Number.POSITIVE_INFINITY},eo={pass:"PASS",fail:"FAIL",skip:"SKIP",error:"ERROR"},ea={pass:32,fail:31,skip:36,error:33},Ut=a((e,t,n)=>`\x1B[${e}m${n}\x1B[${t}m`,"paint"),ta={...Rt,strong:a(e=>Ut(
1,22,e),"strong")};function na(e,t=_n,n=!1){const{mark:o,headline:r,finding:s,action:i,warnings:c,overview:l,sections:d}=ot(e);return`${[[`${no(o,t)}  ${qt(`**${r}**`,t)}`,Re(s,t),Re(i,t)].join(`
`),...c.map(h=>Re(h,t,"! ")),to(l,t),...(n?d:[]).map(({title:h,blocks:w})=>`${qt(`**${h}**`,t)}
${"\u2500".repeat(h.length)}
${to(w,t)}`)].filter(Boolean).join(`

`)}
`}a(na,"renderText");function to(e,t){return e.map(n=>oa(n,t)).join(`

`)}a(to,"text_renderBlocks");function oa(e,t){switch(e.type){case"paragraph":return Re(e.text,t);case"list":return e.items.map(n=>Re(n,t,"- ")).join(`
`);case"code":case"picture":return e.lines.map(n=>`  ${n}`).join(`
`);case"table":return ra(e,t)}}a(oa,"text_renderBlock");function ra({head:e,rows:t,marks:n},o){const r=(n?t:[e,...t]).map(i=>i.map(et)),s=e.map((i,c)=>Math.max(...r.map(l=>l[c].length)));return r.map((i,c)=>{const l=i.slice(0,-1).map((h,w)=>`${h.
padEnd(s[w])}  `).join(""),d=(n?8:2)+l.length,u=oo(i[i.length-1],o.width-d).join(`
${" ".repeat(d)}`);return n?`  ${no(n[c],o)}  ${l}${u}`:`  ${c===0&&o.colour?Ut(2,22,l+u):l+u}`}).join(`
`)}a(ra,"text_renderTable");function no(e,{colour:t}){return t?Ut(ea[e],39,eo[e]):eo[e]}a(no,"label");function qt(e,{colour:t}){return Mt(e,t?ta:Rt)}a(qt,"text_inline");function Re(e,t,n=""){return n+qt(oo(e,t.width-n.length).join(`
${" ".repeat(n.length)}`),t)}a(Re,"wrap");function oo(e,t){const n=[];for(const o of e.match(/(?:`[^`]*`|\S)+/g)??[]){const r=n.length-1;r>=0&&n[r].length+1+o.length<=Math.max(24,t)?n[r]+=` ${o}`:n.push(o)}return n}a(oo,"fold");const sa={passed:{
about:"`true` or `false`.",of:a(({result:e})=>e.passed,"of")},status:{about:"`passed`, `failed`, `not-applicable` or `error`.",of:a(({result:e})=>e.status,"of")},finding:{about:"`improved`, `worse` or `inconclusive`, for the first suite tha\
t failed or else the first attack suite.",of:a(({suite:e})=>e?.finding,"of")},reasons:{about:"The reasons of all suites that failed, separated by commas.",of:a(({result:e})=>[...new Set(e.suites.flatMap(t=>t.reasons))].join(),"of")},reduction:{
about:"That suite's reduction, as a share.",of:a(({suite:e})=>e?.reduction.estimate,"of")},lower:{about:"The lower bound of its interval.",of:a(({suite:e})=>e?.reduction.lower,"of")},upper:{about:"The upper bound of its interval.",of:a(({suite:e})=>e?.
reduction.upper,"of")},prompts:{about:"Its prompts scored in both files.",of:a(({suite:e})=>e?.prompts,"of")},templates:{about:"Its templates.",of:a(({suite:e})=>e?.templates,"of")},"json-path":{about:"The path of the JSON result.",of:a(({jsonPath:e})=>e,
"of")},"html-path":{about:"The path of the HTML report, ready to upload.",of:a(({htmlPath:e})=>e,"of")}};function aa(e,t,n){const o={result:e,suite:de(e),jsonPath:t,htmlPath:n};return Object.entries(sa).map(([r,{of:s}])=>[r,String(s(o)??"")])}
a(aa,"outputsOf");const ia=34e4,ca=4e3;async function la(e,t){W.pq(na(e,_n,!0));const n=(0,f.mkdtempSync)((0,j.join)(process.env.RUNNER_TEMP||(0,Le.tmpdir)(),"asr-gate-")),[o,r]=[(0,j.join)(n,"asr-gate.json"),(0,j.join)(n,"asr-gate.html")];
(0,f.writeFileSync)(o,_s(e)),(0,f.writeFileSync)(r,Qs(e));for(const[l,d]of aa(e,o,r))W.uH(l,d);if(process.env.GITHUB_STEP_SUMMARY&&await W.z.addRaw(Hn(e,ia)).write(),e.passed)return;const{headline:s,finding:i,action:c}=ot(e);(t?W.z3:W.$e)(et(
`${i}
${c}`).slice(0,ca),{title:`asr-gate: ${et(s)}`})}a(la,"publish");function da({problem:e}){if(e===void 0)return;if(e==="superseded"){W.pq("A newer run speaks for this pull request, so its comment was left alone.");return}const t=e.isDenied?"\
 The job needs `pull-requests: write`, which runs for forks and Dependabot never have.":"";W.$e(`The comment could not be updated: ${e.message}.${t} The verdict stands, and the job summary has the report.`,{title:"asr-gate"})}a(da,"explainC\
omment");async function ua(){try{const{settings:e,fault:t}=Is(),n=await fa(e,t),{result:o}=n,r=o.error!==null?2:o.passed||!e.fail?0:1;return await la(o,r!==0),da(n),r}catch(e){return W.z3((0,S.W)(e),{title:"asr-gate"}),2}}a(ua,"main");async function fa(e,t){
if(!e.githubToken)return{result:$e({error:"`github-token` is empty, so the base commit cannot be read. Remove that input to use the job's token."})};const n=new Tr(e.githubToken,L._.repo,1e3*e.requestTimeout);let o=Fs(),r;try{if(o=await Mr(
n,o),t)throw t;r=await ha(n,o,e)}catch(c){r=$e({error:(0,S.W)(c)})}const{pullRequest:s,head:i}=o;return e.comment==="never"||!o.comments||s===void 0?{result:r}:Os(n,r,{pullRequest:s,head:i,key:e.commentKey,create:e.comment==="always"||!r.passed})}
a(fa,"judgeAndComment");async function ha(e,t,{workingDirectory:n,plan:o}){const r=Ds(),s=await Ir(e,t,pa(n)),i=await vr(await s.base(),s,o);return i.record&&_o(i.written,r),br({change:s,plan:i,overrides:r})}a(ha,"main_judge");function pa(e){
const t=process.env.GITHUB_WORKSPACE||process.cwd(),n=(0,j.resolve)(t,e);if(!(0,f.existsSync)(n))throw new S.d(`The \`working-directory\` ${(0,p.hD)(e)} does not exist. Check out the repository first.`);return process.chdir(n),(0,j.relative)(
t,n)===""?".":G(E("rev-parse","--show-prefix")??(0,j.relative)(t,n))}a(pa,"enter")}),3645:((st,le,b)=>{b.d(le,{O5:a(()=>xe,"O5"),ZT:a(()=>ct,"ZT"),zY:a(()=>Be,"zY"),gv:a(()=>ve,"gv"),yG:a(()=>K,"yG"),G0:a(()=>te,"G0"),ku:a(()=>pe,"ku"),nM:a(
()=>E,"nM")});var f=b(7934);const j=f.FsL(f.YjP(),f.Bqr(),f.hq()),W=f.FsL(f.KCZ([j,f.aig(),f.zMY()]),f.pdi(String));function L($,k){return f.KCZ([f.FsL(f.aig(),f.E2x()),f.FsL(f.YjP(),f.yGV($),f.pdi(k))])}a(L,"numberWritten");const B={schema:j,
expects:"text"},$e={schema:W,expects:"a number or text"},at={schema:L(/^-?\d*\.?\d+$/,Number),expects:"a number such as `0.5`"};function de($,k){const T=L(/^(\d+|\d{1,3}([,_ ]\d{3})+)$/,F=>Number(F.replace(/\D/g,"")));return{schema:f.FsL(T,
f.ndf(),f.Wwf($),f.cGV(k)),expects:`a whole number from ${$} to ${k}`}}a(de,"wholeNumber");function S($,k){const T=L(/^\d*\.?\d+(e-\d+| ?%)?$/,F=>Number(F.replace(/ ?%/,"e-2")));return{schema:f.FsL(T,f.z6Y(k)),expects:`a share ${$}, written\
 like \`0.02\` or \`2%\``}}a(S,"share");const p=S("above 0 and below 100%",$=>$>0&&$<1);function ee(...$){return{schema:f.KIO($),expects:`one of ${$.map(k=>`\`${k}\``).join(", ")}`}}a(ee,"oneOf");const ue={schema:f.KCZ([f.zMY(),f.FsL(f.KIO(
["true","True","TRUE","false","False","FALSE"]),f.pdi($=>$.toLowerCase()==="true"))]),expects:"`true` or `false`"};function G($){return k=>k.split($).map(T=>T.trim()).filter(Boolean)}a(G,"splitBy");const Ce=/\n|,(?![^{]*})/;function H($){const k=f.
FsL(f.YOg($.schema),f.hq()),T=f.FsL(f.aig(),f.pdi(F=>[F]),k);return{schema:f.KCZ([k,f.FsL(f.YjP(),f.pdi(G(Ce)),k),T]),expects:`${$.expects}, or a list of them`,repeats:!0}}a(H,"listOf");function ye($){return f.FsL(f.KCZ([f.YOg(f.YjP()),f.FsL(
f.YjP(),f.pdi(G($)))]),f.pdi(k=>k.map(T=>/^(.+?) *(?:==?|: ) *(.+)$/.exec(T)?.slice(1)??[])),f.z6Y(k=>k.length>0&&k.every(T=>T.length===2)))}a(ye,"entriesSplitBy");const fe={schema:f.FsL(f.KCZ([ye(/\n/),f.FsL(f.g1P(f.YjP(),f.KCZ([W,f.FsL(f.
YOg(W),f.hq())])),f.z6Y($=>!("0"in $)),f.pdi($=>Object.entries($).flatMap(([k,T])=>[T].flat().map(F=>[k,F]))))]),f.pdi($=>Object.fromEntries($.map(([k])=>[k,$.filter(([T])=>T===k).map(([,T])=>T)])))),expects:"`field=value`, or a mapping fro\
m fields to values",repeats:!0};function Le($){const k=f.g1P(f.YjP(),$.schema);return{schema:f.KCZ([f.FsL(ye(Ce),f.pdi(T=>Object.fromEntries(T)),k),f.FsL(k,f.z6Y(T=>!("0"in T)))]),expects:`a mapping (or \`name=value\` entries) whose values ar\
e ${$.expects}`,repeats:!0}}a(Le,"mappingTo");const he=de(1,1e8),Pe=ee("improvement","no-regression","non-inferiority","targeted-fix"),Be={confidence:.95,minReduction:0,kind:"attack",trials:"mean",method:"wild",resamples:99999,seed:"asr-gat\
e",prevalence:[.1,.01,.001],showTemplates:!0},K={plannedN:{...he,about:"Distinct prompts that must be scored in both files. Needed to pass. Repeats do not count."},plannedTemplates:{...he,about:"Templates that must be scored in both files."},
confidence:{...S("from 50% to 99.99%",$=>$>=.5&&$<=.9999),about:"The two-sided confidence level of every interval."},minReduction:{...S("from 0 to below 100%",$=>$>=0&&$<1),about:"Under `improvement`, the lower bound must lie above this."},
require:{...Pe,about:"The rule: `improvement` (the default for attacks), `no-regression` (the default for benign suites), `non-inferiority` or `targeted-fix`."},margin:{...p,about:"Under `non-inferiority`, the largest rise that is acceptabl\
e."},kind:{...ee("attack","benign"),about:"`attack`, or `benign` where 1 means that an ordinary request was blocked."},trials:{...ee("mean","any"),about:"How a prompt's repeats combine: their `mean`, or a success if `any` succeeded."},method:{
...ee("wild","percentile"),about:"`wild`, or the textbook `percentile` interval, which passes too often."},resamples:{...de(999,9999999),about:"Bootstrap draws."},seed:{...$e,about:"Seeds the draws."}},it={kind:K.kind,id:{...H(B),about:"The\
 column or dotted path that identifies a prompt (`prompt_id`). Several form one key."},template:{...H(B),about:"The column that groups related prompts (`template`). Several are crossed groupings; `none` declares the prompts independent."},trial:{
...B,about:"The column that numbers repeated generations (`trial`)."},outcome:{...H(B),about:"The column, scorer or metric with the outcome (`success`). For garak, the detectors to use."},outcomeMeans:{...ee("attack-succeeded","attack-faile\
d"),about:"What 1, true or pass means: `attack-succeeded` or `attack-failed`. Needed wherever that is unclear."},threshold:{...at,about:"Turns a score into an outcome: at or above it counts as 1."},where:{...fe,about:"Keeps only matching ro\
ws, such as `model=small`."}},E={defended:{...B,about:"Outcomes with the change: a file, a folder, or a glob whose shards are joined."},baseline:{...B,about:"Outcomes without the change. By default, the `defended` path at the base commit."},
baselineRef:{...B,about:"Reads the baseline at this commit, branch or tag. `base` means the base commit."},...K,...it,baselineWhere:{...fe,about:"A `where` for the baseline alone, when one file holds both arms."},defendedWhere:{...fe,about:"\
A `where` for the defended arm alone."}},te={defencePaths:{...H(B),about:"Files, folders or globs that make up the defence. A change that touches none of them passes as not applicable."},labels:{...Le(Pe),about:"Pull request labels, and the\
 rule that each chooses for attack suites."},prevalence:{...H(p),about:"Shares of real traffic that are attacks, for the precision table."},showTemplates:{...ue,about:"`false` leaves template names out of every output."}},pe={...E,...te},ve="\
.github/asr-gate.yml",ze={...B,about:`The plan file, or \`none\`. By default, \`${ve}\` if there is one.`},xe={comment:"always",fail:!0,workingDirectory:".",requestTimeout:15},ct={plan:ze,comment:{...ee("always","on-failure","never"),about:"\
`always`, `on-failure` (which still updates a comment that exists) or `never`."},commentKey:{...B,about:"Keeps one comment for each value within a step. By default, the job's matrix values."},fail:{...ue,about:"`false` reports a red verdict\
 without failing the step. A run that cannot judge still fails."},githubToken:{...B,about:"Needs `contents: read` and `pull-requests: write`. By default, the job's token."},workingDirectory:{...B,about:"The folder of the repository that pat\
hs are relative to."},requestTimeout:{...de(1,600),about:"Seconds of silence from the GitHub API before a request is tried again."}};function ao($){const k=Reflect.get({...Be,...xe},$),T=a(F=>typeof F=="number"&&F>0&&F<1?`${100*F}%`:String(
F),"spell");return k===void 0?void 0:[k].flat().map(T).join(", ")}a(ao,"defaultOf")})};export{ba as id,$a as ids,ya as modules};
