const t=353,p=[353],r={9353:((o,s,e)=>{o.exports=e(8016)})};export{t as id,p as ids,r as modules};
