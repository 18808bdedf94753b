<?xml version="1.0"?>
<!-- Two jets that swing to and fro. <accel> bends them towards the player, as gravity would. -->
<bulletml type="vertical">
  <action label="top-left">
    <actionRef label="swing"><param>110</param><param>-4</param></actionRef>
  </action>

  <action label="top-right">
    <actionRef label="swing"><param>-110</param><param>4</param></actionRef>
  </action>

  <action label="top-hail">
    <wait>110 - $rank * 50</wait>
    <fire><direction type="aim">-9</direction><bulletRef label="hail"/></fire>
    <fire><direction type="sequence">9</direction><bulletRef label="hail"/></fire>
    <fire><direction type="sequence">9</direction><bulletRef label="hail"/></fire>
    <actionRef label="top-hail"/>
  </action>

  <!-- From the angle $1, by steps of $2; then back again. -->
  <action label="swing">
    <fire><direction type="absolute">$1</direction><speed>1.2</speed><bulletRef label="drop"/></fire>
    <repeat>
      <times>25</times>
      <action>
        <wait>5 - $rank * 2</wait>
        <fire><direction type="sequence">$2</direction><speed>1.2</speed><bulletRef label="drop"/></fire>
        <fire><direction type="sequence">0</direction><speed>1.8</speed><bulletRef label="drop"/></fire>
        <fire><direction type="sequence">0</direction><speed>2.4</speed><bulletRef label="drop"/></fire>
      </action>
    </repeat>
    <actionRef label="swing"><param>$1 + 25 * $2</param><param>-$2</param></actionRef>
  </action>

  <bullet label="drop">
    <action><accel><vertical>5</vertical><term>150</term></accel></action>
  </bullet>

  <bullet label="hail"><speed>3.6</speed></bullet>
</bulletml>
