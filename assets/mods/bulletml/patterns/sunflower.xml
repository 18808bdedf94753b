<?xml version="1.0"?>
<!-- Each seed leaves a golden angle on from the last, and the spirals appear by themselves. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">$rand * 360</direction><bulletRef label="seed"/></fire>
    <repeat>
      <times>300</times>
      <action>
        <repeat>
          <times>1.5 + $rank * 2</times>
          <action>
            <fire><direction type="sequence">137.508</direction><bulletRef label="seed"/></fire>
          </action>
        </repeat>
        <wait>1</wait>
      </action>
    </repeat>
    <wait>60</wait>
  </action>

  <!-- A second top action runs alongside the first. -->
  <action label="top-husks">
    <repeat>
      <times>3</times>
      <action>
        <wait>100</wait>
        <repeat>
          <times>24</times>
          <action>
            <fire><direction type="sequence">15</direction><bulletRef label="husk"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>

  <bullet label="seed">
    <speed>3.5</speed>
    <action><changeSpeed><speed>1.7</speed><term>60</term></changeSpeed></action>
  </bullet>

  <bullet label="husk"><speed>2.6 + $rank</speed></bullet>
</bulletml>
