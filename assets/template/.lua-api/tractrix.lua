---@meta
-- Tells an editor's Lua language server about the API of Tractrix. The game never reads this file.
-- Distances are pixels, times are ticks (60 a second), angles are degrees clockwise from "right".
-- luacheck: ignore

------------------------------------------------------------------------------------------------
-- Sections and time

---Declares a part of the stage. Sections run in order.
---@param name string
---@param body fun()
function section(name, body) end

---Pauses this task, for 1 tick by default.
---@param ticks? number
function wait(ticks) end

---@param condition fun(): any
---@param patience? number The most ticks to wait.
---@return boolean came_true
function wait_until(condition, patience) end

---Waits until the handle is no longer alive.
---@param handle Enemy|Bullet|Group|Laser|Block|Task
---@param patience? number The most ticks to wait.
---@return boolean came_true
function wait_for(handle, patience) end

---Waits until there are no enemies, ghosts aside.
---@param patience? number The most ticks to wait.
---@return boolean came_true
function wait_clear(patience) end

---Starts `body(...)` alongside the caller. It ends with the caller's owner.
---@param body function
---@return Task
function task(body, ...) end

---@param ticks number
---@param body fun()
---@return Task
function after(ticks, body) end

---@param ticks number
---@param body fun(count: integer)
---@return Task
function every(ticks, body) end

---@return integer tick Of this stage, from 1.
function now() end

---@class Task
---@field alive boolean
---@field stop fun(self: Task)

------------------------------------------------------------------------------------------------
-- Enemies

---@alias Pickup "score"|"charge"|"bomb"|"life"|PickupKind
---@alias Ease "linear"|"in"|"out"|"in_out"

---@class EnemySpec
---@field tint? Colour
---@field opacity? number
---@field name string
---@field look? string By default the look called `name`, or else "drone".
---@field scale? number Of the look, not of the collider.
---@field hp? number The ship's shot does 1.
---@field radius? number A round collider; 16 by default.
---@field width? number With `height`, a rect collider.
---@field height? number
---@field points? integer
---@field drop? Pickup Left when the player kills it.
---@field armoured? boolean Stops shots and takes no damage.
---@field ghost? boolean Collides with nothing.
---@field relay? boolean A part that passes its damage to its parent.
---@field behind? boolean Drawn under other enemies.
---@field tether? boolean Drawn with a rod to its parent.
---@field run? fun(e: Enemy, ...) Its own task.
---@field on_death? fun(e: Enemy) It may still fire.

---@param spec EnemySpec
---@return EnemyKind
function enemy(spec) end

---@class PhaseSpec
---@field name string
---@field hp number
---@field ticks number The time limit.
---@field run fun(e: Enemy)
---@field enter? fun(e: Enemy) Runs before the clock starts.
---@field bonus? integer For beating it with no ship lost and no bomb.
---@field again? boolean If it times out, it starts again with the hp that it has left.

---@class BossSpec
---@field name string
---@field tint? Colour
---@field opacity? number
---@field phases PhaseSpec[]
---@field enter? fun(e: Enemy, ...) Runs first: fly in, and attach parts.
---@field look? string "core" by default.
---@field scale? number
---@field radius? number 56 by default.
---@field width? number With `height`, a rect collider.
---@field height? number
---@field points? integer
---@field drop? Pickup
---@field on_death? fun(e: Enemy)

---@param spec BossSpec
---@return EnemyKind
function boss(spec) end

---Call it with x and y to spawn one. Further arguments go to `run`.
---@class EnemyKind
---@overload fun(x: number, y: number, ...): Enemy
local EnemyKind = {}

---@param x number
---@param y number
---@return Enemy
function EnemyKind:spawn(x, y, ...) end

---Safe to use after the enemy is gone: fields keep their last values, and methods do nothing.
---@class Enemy
---@field x number
---@field y number
---@field age integer
---@field alive boolean
---@field on_screen boolean
---@field name string
---@field hp number Can be set.
---@field armoured boolean Can be set.
---@field angle number The way it faces. Set nil to follow its motion again.
---@field spin number Degrees by which `angle` turns in each tick.
---@field parent Enemy A part's; otherwise nil.
---@field phase? integer A boss's.
---@field data table For your own use.
---@field aim fun(self: Enemy, dx?: number, dy?: number): number The angle to the ship.
---@field fire fun(self: Enemy, kind: BulletKind, how?: FireSpec): Group
---@field pattern fun(self: Enemy, file: string, how?: PatternSpec): Task Plays a BulletML file.
---@field laser fun(self: Enemy, spec?: LaserSpec): Laser
---@field attach fun(self: Enemy, kind: EnemyKind, dx: number, dy: number, ...): Enemy Adds a part.
---@field task fun(self: Enemy, body: function, ...): Task A task that ends with it.
---@field after fun(self: Enemy, ticks: number, body: fun()): Task
---@field every fun(self: Enemy, ticks: number, body: fun(count: integer)): Task
---@field destroy fun(self: Enemy) With an explosion and `on_death`.
---@field remove fun(self: Enemy) With neither.
---@field move fun(self: Enemy, spec: MoveSpec) A straight line.
---@field wave fun(self: Enemy, spec: WaveSpec) A sine wave about a line.
---@field orbit fun(self: Enemy, spec: OrbitSpec) A clockwise circle.
---@field lissajous fun(self: Enemy, spec: LissajousSpec) A wave on each axis.
---@field move_to fun(self: Enemy, spec: MoveToSpec): integer Returns its ticks, for `wait`.
---@field pose fun(self: Enemy, x: number, y: number, angle?: number) Moves there in one tick.
---@field spline fun(self: Enemy, spec: SplineSpec): integer Returns its ticks, for `wait`.
---@field chase fun(self: Enemy, spec: ChaseSpec) Homes on the ship, then flies on.
---@field follow fun(self: Enemy, spec: FollowSpec) Is dragged by another enemy.
---@field jump_to fun(self: Enemy, x: number, y: number)
---@field stop fun(self: Enemy)

---@class MoveSpec
---@field speed number
---@field angle? number

---@class WaveSpec
---@field amplitude number
---@field period number
---@field speed? number Along the line.
---@field angle? number Of the line.
---@field phase? number

---@class OrbitSpec
---@field period number Negative goes anticlockwise.
---@field x? number The centre: by default a part's parent, or else where it is.
---@field y? number
---@field radius? number
---@field phase? number
---@field vx? number The centre's drift.
---@field vy? number
---@field growth? number Added to the radius on each tick.

---@class LissajousSpec
---@field amplitude_x number
---@field amplitude_y number
---@field period_x number
---@field period_y number
---@field phase_x? number
---@field phase_y? number
---@field x? number The centre: by default where it is.
---@field y? number

---@class MoveToSpec
---@field ticks number
---@field x? number
---@field y? number
---@field ease? Ease

---@class SplineSpec
---@field ticks number
---@field points number[][] As { { x, y }, ... }.
---@field ease? Ease

---@class ChaseSpec
---@field speed number
---@field turn number The most degrees a tick.
---@field ticks number For how long it homes.
---@field angle? number At the start.

---@class FollowSpec
---@field leader Enemy
---@field leash number
---@field pull? number The share of the stretch that is taken up each tick.

------------------------------------------------------------------------------------------------
-- Bullets

---@class BulletSpec
---@field name? string Its look by default.
---@field bounces? integer Off the edges of the field.
---@field tail? integer Makes it a curved laser, this many ticks long.
---@field tint? Colour
---@field opacity? number
---@field soft? boolean The chain can sweep it up.
---@field look? string "orb" if soft, or else "dart".
---@field scale? number
---@field radius? number 4 times `scale` by default.
---@field speed? number 2 by default.
---@field delay? number Ticks for which it hangs still first.
---@field margin? number How far it may go off screen and still come back.
---@field steps? StepSpec[] Far cheaper than `run`.
---@field run? fun(b: Bullet) A task for each bullet.

---@class BulletKind

---@param spec BulletSpec
---@return BulletKind
function bullet(spec) end

---@class StepSpec
---@field at? number The age at which it starts.
---@field ticks? number How long it lasts.
---@field speed? number Reached by the end of the step.
---@field angle? number Reached by the end of the step.
---@field turn? number Degrees on each tick.
---@field home? number Towards the ship, by at most this on each tick.
---@field ax? number Acceleration.
---@field ay? number
---@field aim? boolean Points it at the ship.
---@field split? SplitSpec Fires from it.
---@field become? BulletKind
---@field vanish? boolean

---@class SplitSpec
---@field into BulletKind
---@field angle? number From the bullet's heading.
---@field speed? number
---@field fan? integer
---@field arc? number
---@field ring? integer
---@field distance? number

---@class FireSpec
---@field angle? number At the ship by default.
---@field speed? number The kind's by default.
---@field fan? integer How many, spread over `arc`.
---@field arc? number
---@field ring? integer How many directions, with a fan in each.
---@field distance? number How far out each bullet starts.
---@field dx? number The muzzle's offset.
---@field dy? number

---@class ChangeSpec
---@field angle? number
---@field aim? boolean
---@field turn? number Added to the heading.
---@field speed? number
---@field become? BulletKind

---The bullets of one `fire`.
---@class Group
---@field count integer
---@field alive boolean
---@field set fun(self: Group, change: ChangeSpec)
---@field bullets fun(self: Group): Bullet[]
---@field remove fun(self: Group)

---@class Bullet
---@field x number
---@field y number
---@field age integer
---@field alive boolean
---@field data table For your own use.
---@field angle number Can be set.
---@field speed number Can be set.
---@field set fun(self: Bullet, change: ChangeSpec)
---@field remove fun(self: Bullet)
---@field aim fun(self: Bullet, dx?: number, dy?: number): number The angle to the ship.
---@field fire fun(self: Bullet, kind: BulletKind, how?: FireSpec): Group
---@field task fun(self: Bullet, body: function, ...): Task
---@field after fun(self: Bullet, ticks: number, body: fun()): Task
---@field every fun(self: Bullet, ticks: number, body: fun(count: integer)): Task

---@class PatternSpec
---@field rank? number From 0 to 1; by default it follows the difficulty.
---@field scale? number Multiplies every speed.
---@field angle? number The way it faces: 180 by default.
---@field look? string
---@field soft? boolean
---@field bullet? BulletKind In place of look and soft.
---@field bullets? table<string, BulletKind> By the labels of the file's bullets.
---@field dx? number
---@field dy? number
---@field loop? boolean

---@class LaserSpec
---@field angle? number At the ship by default.
---@field warning? number Harmless ticks first: 45 by default, and at least 10.
---@field ticks? number For how long it burns.
---@field width? number
---@field length? number
---@field turn? number Degrees on each tick.
---@field dx? number
---@field dy? number

---@class Laser
---@field x number
---@field y number
---@field alive boolean
---@field angle number Can be set.
---@field remove fun(self: Laser)

------------------------------------------------------------------------------------------------
-- The stage

---@class Ship
---@field x number
---@field y number
---@field alive boolean
---@field lives integer
---@field bombs integer
---@field charge number
---@field multiplier integer
---@field options integer How many there are.
---@field dragged integer How many of them are dragged.
---@field planted boolean Whether all are planted.
---@field option fun(self: Ship, n: integer): number, number An option's x and y.
ship = {}

---The play area, and its centre.
field = { left = 0, right = 960, top = 36, bottom = 540,
          x = 480, y = 288, width = 960, height = 504 }

---@type "easy"|"normal"|"hard"
difficulty = "normal"

---@generic T
---@param easy T
---@param normal T
---@param hard T
---@return T
function by_difficulty(easy, normal, hard) end

---@return Enemy[] living Oldest first, ghosts aside.
function enemies() end

---@param kind Pickup
---@param x number
---@param y number
function pickup(kind, x, y) end

---Lasers too.
function clear_bullets() end

---@param text string {fire}, {focus}, {reel} and {bomb} become the player's keys.
---@param ticks? number
function caption(text, ticks) end

---@param name string
function backdrop(name) end

---@param name? string Silence if it is left out.
function music(name) end

---@param name string
function sound(name) end

---Announces a boss.
function warning() end

---Marks the edge at which something is about to come in.
---@param x number
---@param y number
---@param ticks? number
function alert(x, y, ticks) end

---Only for show.
---@param x number
---@param y number
---@param radius? number
function explosion(x, y, radius) end

---@param pixels? number
function shake(pixels) end

function flash() end

------------------------------------------------------------------------------------------------
-- Numbers

---@param degrees number
---@return number
function sin(degrees) end

---@param degrees number
---@return number
function cos(degrees) end

---@return number degrees
function angle_to(x1, y1, x2, y2) end

---@return number
function distance(x1, y1, x2, y2) end

---@return number
function lerp(from, to, t) end

---@return number
function clamp(value, low, high) end

---A real number, from 0 to 1 by default. `math.random` gives whole ones.
---@param low? number
---@param high? number
---@return number
function random(low, high) end

---@generic T
---@param list T[]
---@return T
function choose(list) end
