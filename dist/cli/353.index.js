const t=353,p=[353],r={89353:((o,s,e)=>{o.exports=e(98016)})};export{t as id,p as ids,r as modules};
