<?xml version="1.0"?>
<!-- Five plaits of two strands each. This one is written for a horizontal screen, where the
     player is at 270. -->
<bulletml type="horizontal">
  <action label="top">
    <actionRef label="sweep"><param>1</param></actionRef>
  </action>

  <!-- Fires for a while, leaves a gap to slip through, and then calls itself, leaning the other
       way. -->
  <action label="sweep">
    <repeat>
      <times>14 + $rank * 10</times>
      <action>
        <actionRef label="plait"><param>222 + 6 * $1</param></actionRef>
        <actionRef label="plait"><param>246 + 6 * $1</param></actionRef>
        <actionRef label="plait"><param>270 + 6 * $1</param></actionRef>
        <actionRef label="plait"><param>294 + 6 * $1</param></actionRef>
        <actionRef label="plait"><param>318 + 6 * $1</param></actionRef>
        <wait>5</wait>
      </action>
    </repeat>
    <wait>30</wait>
    <actionRef label="sweep"><param>-$1</param></actionRef>
  </action>

  <action label="plait">
    <fire><direction type="absolute">$1 + 30</direction><bulletRef label="over"/></fire>
    <fire><direction type="absolute">$1 - 30</direction><bulletRef label="under"/></fire>
  </action>

  <bullet label="over">
    <speed>2.8</speed>
    <actionRef label="weave"><param>-1.5</param></actionRef>
  </bullet>

  <bullet label="under">
    <speed>2.8</speed>
    <actionRef label="weave"><param>1.5</param></actionRef>
  </bullet>

  <action label="weave">
    <changeDirection><direction type="sequence">$1</direction><term>40</term></changeDirection>
    <wait>40</wait>
    <actionRef label="weave"><param>-$1</param></actionRef>
  </action>
</bulletml>
