{["grazed"]=76,["kills"]=26,["minutes"]=0.2333333333333333,["multiplier"]=1,["ships_lost"]=1,["swept"]=111,}
