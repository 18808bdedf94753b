<bulletml type="horizontal">
  <action label="top"><repeat><times>4 + 8 * $rank</times><action>
    <fire><direction type="sequence">25 + 10 * $rand</direction><speed>2</speed><bullet/></fire>
    <wait>5</wait>
  </action></repeat></action>
</bulletml>
