{["grazed"]=107,["kills"]=23,["minutes"]=0.2833333333333333,["multiplier"]=1,["swept"]=180,}
