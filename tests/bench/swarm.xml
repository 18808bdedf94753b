<?xml version="1.0"?>
<!-- 20,000 bullets, each of which is always turning and changing speed, on new orders every
     ten ticks. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>20000</times>
      <action>
        <fire>
          <direction type="sequence">137.508</direction>
          <bulletRef label="restless"><param>20 + $rank * 10</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="restless">
    <action>
      <repeat>
        <times>9999</times>
        <action>
          <changeDirection><direction type="relative">$1</direction><term>10</term></changeDirection>
          <changeSpeed><speed>1 + $rand * 2</speed><term>10</term></changeSpeed>
          <wait>10</wait>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
