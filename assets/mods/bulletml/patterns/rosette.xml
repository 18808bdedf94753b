<?xml version="1.0"?>
<!-- Six pens each draw a circle in dots that stand still, as a compass draws a rosette.
     Then the drawing bursts. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">$rand * 60</direction><bulletRef label="pen"/></fire>
    <repeat>
      <times>5</times>
      <action><fire><direction type="sequence">60</direction><bulletRef label="pen"/></fire></action>
    </repeat>
    <wait>260 - $rank * 80</wait>
  </action>

  <bullet label="pen">
    <speed>5.5</speed>
    <action>
      <changeDirection><direction type="sequence">3</direction><term>120</term></changeDirection>
      <repeat>
        <times>30</times>
        <action>
          <wait>4</wait>
          <fire><direction type="relative">-90</direction><bulletRef label="ink"/></fire>
        </action>
      </repeat>
      <fire><direction type="aim">$rand * 24 - 12</direction><bulletRef label="thorn"/></fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="ink">
    <speed>0</speed>
    <action>
      <wait>125</wait>
      <changeSpeed><speed>1.8 + $rank</speed><term>70</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="thorn"><speed>3 + $rand * 2</speed></bullet>
</bulletml>
