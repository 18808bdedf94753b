-- The words for each stage. `notes` are what the Draughtsman has written in the chart's margin.
-- A line is not wrapped, so keep it under 70 characters. The sections are named as in the stages.
local curves = require "story.curves"

return {
  {
    name = tr "Waves", place = tr "The Sea of Sines, at the edge of the chart", curve = curves.wave,
    notes = {
      tr "I put down my pen for one night. The instruments went on without me.",
      tr "You are the only line here that I did not plan. Come and find me.",
    },
    boss = tr "The Tide Engine", boss_section = "tide engine",
    challenge = tr "I have foretold every tide. You are not in the tables.",
  },
  {
    name = tr "Orbits", place = tr "The brass heavens, a little after dusk",
      curve = curves.epicycle,
    notes = {
      tr "I gave them circles, so that they would always come home.",
      tr "It did not occur to me that they could never leave.",
    },
    boss = tr "The Orrery", boss_section = "orrery",
    challenge = tr "Everything comes round again. Wait your turn.",
  },
  {
    name = tr "Rulers", place = tr "The drawing board, where nothing may bend",
      curve = curves.square,
    notes = { tr "Here I ruled out every mistake. There was very little left." },
    boss = tr "The Pantograph", boss_section = "pantograph",
    challenge = tr "Whatever you do, I shall do larger.",
  },
  {
    name = tr "Pursuit", place = tr "The desert at the bottom of the sandglass",
      curve = curves.spiral,
    notes = {
      tr "I taught these only one thing: where you are.",
      tr "Not one has ever wondered where you are going.",
    },
    boss = tr "The Hunter", boss_section = "hunter",
    challenge = tr "I was dragged across a table, to see what I would draw. Now you.",
  },
  {
    name = tr "Harmonics", place = tr "The organ loft, behind smoked glass",
      curve = curves.lissajous,
    notes = {
      tr "Two pendulums and a pen. It is the loveliest thing I made.",
      tr "All that it draws is a picture of itself, running down.",
    },
    boss = tr "The Harmonograph", boss_section = "harmonograph",
    challenge = tr "Hush. I am so near the end of the line.",
  },
}
