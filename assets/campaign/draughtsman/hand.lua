-- The Draughtsman's hand. Each finger is a chain of bones, placed by forward kinematics: a bone
-- starts where the last one ends, and turns a little further than it did.
local hand = {}

local bone_length, bones_in_a_finger = 52, 3
local suppleness = 0.09 -- The share of the way to its pose that a finger moves in a tick.
hand.sleeve_x = 222

-- From the little finger to the thumb: where each joins the palm, and its size.
hand.knuckles = {
  { x = -52, y = -54, size = 0.8 },
  { x = -70, y = -24, size = 0.98 },
  { x = -76, y = 8, size = 1.06 },
  { x = -68, y = 40, size = 1 },
  { x = -6, y = 64, size = 0.86 },
}
hand.index = 4

-- For each finger: its angle at the knuckle, its bend at each joint, and its reach. A finger that
-- reaches less than 1 is drawn in under the palm.
local function pose(...)
  local fingers = {}
  for number, finger in ipairs { ... } do
    fingers[number] = { angle = finger[1], bend = finger[2], reach = finger[3] or 1 }
  end
  return fingers
end

hand.poses = {
  open = pose({ 222, -9 }, { 203, -7 }, { 185, -5 }, { 166, -3 }, { 118, 16 }),
  claw = pose({ 238, -32 }, { 222, -32 }, { 205, -30 }, { 186, -28 }, { 105, 34 }),
  pinch = pose({ 238, -16 }, { 220, -18 }, { 203, -20 }, { 180, -36 }, { 128, 22 }),
  point = pose({ 200, -8, 0.1 }, { 190, -5, 0.1 }, { 184, -2, 0.1 }, { 180, 0 }, { 140, 20, 0.6 }),
  limp = pose({ 190, -30 }, { 178, -30 }, { 166, -28 }, { 150, -26 }, { 100, -6 }),
}

local sleeve = enemy { name = "draughtsman_sleeve", ghost = true, behind = true }
local bone = enemy { name = "draughtsman_bone", ghost = true, behind = true }
local solid_bone = enemy { name = "draughtsman_finger", look = "draughtsman_bone", radius = 13,
  relay = true, behind = true }
local nib = enemy { name = "draughtsman_nib", ghost = true, behind = true }

-- The middle and the angle of each bone of a finger, measured from the palm.
function hand.bones_of(knuckle, finger)
  local x, y, length = knuckle.x, knuckle.y, bone_length * knuckle.size * finger.reach
  local bones = {}
  for joint = 1, bones_in_a_finger do
    local angle = finger.angle + (joint - 1) * finger.bend
    local dx, dy = length * cos(angle), length * sin(angle)
    bones[joint] = { x = x + dx / 2, y = y + dy / 2, angle = angle, length = length }
    x, y = x + dx, y + dy
  end
  return bones
end

local function move_finger(e, number)
  local finger, wanted = e.data.fingers[number], e.data.pose[number]
  local tremor = 2.5 * sin(3 * e.age + 70 * number)
  finger.angle = lerp(finger.angle, wanted.angle + tremor, suppleness)
  finger.bend = lerp(finger.bend, wanted.bend, suppleness)
  finger.reach = lerp(finger.reach, wanted.reach, suppleness)
  for joint, place in ipairs(hand.bones_of(hand.knuckles[number], finger)) do
    finger.parts[joint]:pose(place.x, place.y, place.angle)
  end
end

-- Gives the palm `e` its sleeve and fingers, which from then on move towards `e.data.pose`.
function hand.assemble(e)
  e:attach(sleeve, hand.sleeve_x, 0)
  e.data.pose, e.data.fingers = hand.poses.claw, {}
  for number, knuckle in ipairs(hand.knuckles) do
    local parts = {}
    -- The tip is attached first, so that each joint is drawn over the bone that follows it.
    for joint = bones_in_a_finger, 1, -1 do
      parts[joint] = e:attach(({ bone, solid_bone, nib })[joint], knuckle.x, knuckle.y)
      parts[joint].scale = knuckle.size
    end
    e.data.fingers[number] = { angle = 180, bend = 0, reach = 0, parts = parts }
  end
  e:every(1, function()
    for number in ipairs(hand.knuckles) do move_finger(e, number) end
  end)
end

-- Where a finger's nib ends, and the way that it points.
function hand.tip(e, number)
  local part = e.data.fingers[number].parts[bones_in_a_finger]
  local reach = bone_length / 2 * hand.knuckles[number].size
  return part.x + reach * cos(part.angle), part.y + reach * sin(part.angle), part.angle
end

-- Fires from a nib: at the ship, unless `how` has an angle.
function hand.fire(e, number, kind, how)
  local x, y = hand.tip(e, number)
  how.dx, how.dy = x - e.x, y - e.y
  how.angle = how.angle or e:aim(how.dx, how.dy)
  return e:fire(kind, how)
end

-- Jerks a finger, which then eases back into its pose.
function hand.flick(e, number)
  local finger = e.data.fingers[number]
  finger.bend = finger.bend + (number == #hand.knuckles and -16 or 16)
end

return hand
