<?xml version="1.0"?>
<!-- Three arrowheads, each aimed as it is fired. Slower bullets, further out, make the barbs. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <fire><speed>4</speed><bullet/></fire>
        <actionRef label="barb"><param>1.6</param></actionRef>
        <actionRef label="barb"><param>-1.6</param></actionRef>
        <wait>50 - $rank * 20</wait>
      </action>
    </repeat>
  </action>

  <!-- $1 is the angle from one bullet to the next. -->
  <action label="barb">
    <fire><direction type="aim">$1</direction><speed>3.85</speed><bullet/></fire>
    <repeat>
      <times>1 + $rank * 4</times>
      <action>
        <fire>
          <direction type="sequence">$1</direction>
          <speed type="sequence">-0.15</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
