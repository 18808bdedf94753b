---@meta
-- What api = 2 adds, for an editor's Lua language server.
-- A class that is in tractrix.lua too gains these fields.
-- luacheck: ignore

---@alias Colour string Written "#rrggbb".
---@alias Button "up"|"down"|"left"|"right"|"fire"|"focus"|"reel"|"bomb"
---@alias Sort "enemy"|"bullet"|"ship"|"shot"|"pickup"
---@alias Kind EnemyKind|BulletKind|ShipKind|ShotKind|PickupKind

------------------------------------------------------------------------------------------------
-- Events, and other packs

---Starts `listener` as a task each time that the event happens.
---@param event string
---@param listener function
---@return Task
---@overload fun(event: "stage_started", listener: fun(name: string, number: integer, count: integer)): Task
---@overload fun(event: "section_started", listener: fun(name: string, number: integer)): Task
---@overload fun(event: "stage_cleared"|"game_over", listener: fun()): Task
---@overload fun(event: "kind_declared", listener: fun(kind: Kind, sort: Sort)): Task
---@overload fun(event: "enemy_spawned"|"enemy_destroyed", listener: fun(e: Enemy)): Task
---@overload fun(event: "enemy_fired", listener: fun(e: Enemy, bullets: Group)): Task
---@overload fun(event: "enemy_hit", listener: fun(e: Enemy, p: Ship, damage: number, by_volley: boolean)): Task
---@overload fun(event: "enemy_killed", listener: fun(e: Enemy, p: Ship)): Task
---@overload fun(event: "phase_started"|"phase_beaten"|"phase_timed_out", listener: fun(boss: Enemy, phase: integer)): Task
---@overload fun(event: "missile_launched"|"volley_launched", listener: fun(p: Ship, x: number, y: number)): Task
---@overload fun(event: "swept"|"grazed"|"option_planted", listener: fun(p: Ship, x: number, y: number)): Task
---@overload fun(event: "shot_fired"|"chain_planted"|"chain_dragged"|"charge_full", listener: fun(p: Ship)): Task
---@overload fun(event: "bombed"|"touched"|"ship_hit"|"ship_lost"|"respawned"|"extended", listener: fun(p: Ship)): Task
---@overload fun(event: "looped", listener: fun(p: Ship, outline: number[][])): Task
---@overload fun(event: "picked_up", listener: fun(p: Ship, kind: PickupKind)): Task
function on(event, listener) end

---Makes an event of your own, whose name has a colon in it.
---@param event string
function emit(event, ...) end

---@type table<string, string> The version of each pack that is loaded, by id.
packs = {}

---@type string The id of the mode that is being played.
mode = "campaign"

---@type integer The run's seed. In a daily mode it is the date: 20310131.
seed = 1

---@type table Lasts the run.
state = {}

---@type table Lasts from run to run.
storage = {}

---@type table<string, any> What the player chose.
settings = {}

---Can be read and set. A change lasts until the stage ends.
tuning = {
  ship = { speed = 5, focus_speed = 2, radius = 3, hull_width = 22, hull_height = 14,
    start_x = 200, start_y = 288, facing = 0, lives = 3, respawn_ticks = 45, shield_ticks = 150,
    opening_shield_ticks = 0 },
  shot = { interval = 6, speed = 16, damage = 1, option_damage = 0.5, width = 28, height = 12 },
  options = { count = 4, leash = 60, pull = 0.2, reel_leash = 14, reel_speed = 5,
    drag_speed = 0.6, rest_speed = 0.25, plant_ticks = 12 },
  pair = { one_chain = 1, extra_options = 2, tug = 0.25 },
  sweep = { option_radius = 18, link_radius = 8, clearance = 20, charge = 2, points = 100 },
  graze = { radius = 22, points = 0, charge = 0 },
  missile = { interval = 60, speed = 8, turn = 7, life = 150, radius = 6, damage = 1.5 },
  volley = { capacity = 96, cost = 2, interval = 12, speed = 11, turn = 10, damage = 6,
    points = 100 },
  multiplier = { per_kill = 1, max = 16, hold_ticks = 420, decay_ticks = 60 },
  bomb = { stock = 2, max = 5, grace_ticks = 8, shock_ticks = 40, shield_ticks = 120, damage = 25
    },
  pickup = { radius = 26, magnet = 110, magnet_speed = 7, drift = 1.5, points = 500, charge = 24
    },
  extend = { first = 300000, every = 1200000, max_lives = 7 },
  enemies = { small_radius = 24, point_blank = 90, boss_share = 1 },
}

------------------------------------------------------------------------------------------------
-- Kinds

---@param sort Sort
---@return Kind[]
function kinds(sort) end

---@param sort Sort
---@param name string
---@return Kind?
function find_kind(sort, name) end

---@class EnemyKind
---@field look string
---@field scale number
---@field tint Colour
---@field opacity number
---@field name string
---@field boss boolean
---@field hp number
---@field radius number
---@field points integer
---@field drop? Pickup
---@field armoured boolean
---@field ghost boolean
---@field relay boolean
---@field behind boolean
---@field tether boolean
---@field run? fun(e: Enemy, ...)
---@field on_death? fun(e: Enemy)
---@field phases? PhaseSpec[]

---@class Enemy
---@field kind EnemyKind
---@field look? string Replaces its kind's.
---@field scale number Multiplies its kind's, as the next two do.
---@field tint Colour
---@field opacity number
---@field frame? integer Stops the animation at this frame, from 1.
---@field damage fun(self: Enemy, amount: number, p?: Ship) As a shot would, so a kill scores.

---@class BulletKind
---@field look string
---@field scale number
---@field tint Colour
---@field opacity number
---@field name string
---@field radius number
---@field speed number
---@field soft boolean
---@field margin number
---@field delay integer
---@field bounces integer
---@field tail integer
---@field run? fun(b: Bullet)

---@class Bullet
---@field kind BulletKind

---@class ChainSpec
---@field kind? "leash"|"rope"|"trail"|"formation"|"lasso"
---@field options? integer
---@field leash? number
---@field pull? number
---@field friction? number
---@field reel_leash? number
---@field reel_speed? number
---@field drag_speed? number
---@field rest_speed? number
---@field plant_ticks? integer
---@field weight? number Of a rope's last option, as a multiple of the others'.
---@field sweeps? boolean
---@field plants? boolean
---@field look? string|false Of each option.
---@field tip_look? string|false Of the last.
---@field colour? Colour Of the links.

---@class ShipSpec
---@field id string
---@field look? string
---@field scale? number
---@field tint? Colour
---@field opacity? number
---@field name? string
---@field description? string
---@field speed? number
---@field focus_speed? number
---@field radius? number
---@field hull_width? number
---@field hull_height? number
---@field interval? integer Ticks between standard shots.
---@field shot? ShotKind|false
---@field option_shot? ShotKind|false
---@field chain? ChainSpec
---@field weapon? fun(p: Ship) Started again and again while fire is held.
---@field bomb? fun(p: Ship)
---@field run? fun(p: Ship) A task for the ship in each stage.

---@class ShipKind
---@field id string
---@field look string
---@field scale number
---@field tint Colour
---@field opacity number
---@field name string
---@field description string
---@field speed number
---@field focus_speed number
---@field radius number
---@field hull_width number
---@field hull_height number
---@field interval integer Ticks between standard shots.
---@field shot? ShotKind|false
---@field option_shot? ShotKind|false
---@field chain ChainSpec
---@field weapon? fun(p: Ship) Started again and again while fire is held.
---@field bomb? fun(p: Ship)
---@field run? fun(p: Ship) A task for the ship in each stage.

---@param spec ShipSpec
---@return ShipKind
function player_ship(spec) end

---@class ShotSpec
---@field look? string
---@field scale? number
---@field tint? Colour
---@field opacity? number
---@field name? string
---@field speed? number
---@field damage? number
---@field width? number
---@field height? number
---@field pierce? integer How many enemies it goes through.
---@field home? number Degrees a tick, towards the nearest enemy.
---@field life? integer

---@class ShotKind
---@field look string
---@field scale number
---@field tint Colour
---@field opacity number
---@field name string
---@field speed number
---@field damage number
---@field width number
---@field height number
---@field pierce integer How many enemies it goes through.
---@field home number Degrees a tick, towards the nearest enemy.
---@field life integer

---@param spec ShotSpec
---@return ShotKind
function shot(spec) end

---@class PickupSpec
---@field look? string
---@field scale? number
---@field tint? Colour
---@field opacity? number
---@field name? string
---@field glow? Colour
---@field label? string Pops up when it is collected.
---@field radius? number
---@field magnet? number
---@field magnet_speed? number
---@field drift? number
---@field points? integer
---@field charge? number
---@field bombs? integer
---@field lives? integer
---@field on_collect? fun(p: Ship)

---Call it with x and y to drop one.
---@class PickupKind
---@overload fun(x: number, y: number)
---@field look string
---@field scale number
---@field tint Colour
---@field opacity number
---@field name string
---@field glow Colour
---@field label string Pops up when it is collected.
---@field radius number
---@field magnet number
---@field magnet_speed number
---@field drift number
---@field points integer
---@field charge number
---@field bombs integer
---@field lives integer
---@field on_collect? fun(p: Ship)
---@field spawn fun(self: PickupKind, x: number, y: number)

---@param spec PickupSpec
---@return PickupKind
function pickup_kind(spec) end

------------------------------------------------------------------------------------------------
-- The players

---@class ShootSpec
---@field angle? number Straight ahead by default.
---@field speed? number
---@field fan? integer
---@field arc? number
---@field ring? integer
---@field distance? number
---@field option? integer Fires from that option.
---@field dx? number
---@field dy? number

---@class LaunchSpec
---@field target? Enemy
---@field volley? boolean
---@field option? integer
---@field dx? number
---@field dy? number

---@class AreaSpec
---@field x? number
---@field y? number
---@field points? number[][] A polygon, in place of x and y.
---@field radius? number How far beyond the point or the polygon it reaches.
---@field hard? boolean For `p:sweep`: takes hard bullets too.

---@class Ship
---@field number integer 1 or 2.
---@field kind ShipKind Can be set, as can the position, the stock and the score.
---@field score integer
---@field shield integer Ticks for which it cannot be hit.
---@field data table For your own use.
---@field look? string Replaces its kind's.
---@field scale number Multiplies its kind's, as the next two do.
---@field tint Colour
---@field opacity number
---@field frame? integer Stops the animation at this frame, from 1.
---@field held fun(self: Ship, button: Button): boolean
---@field pressed fun(self: Ship, button: Button): boolean Whether it has just gone down.
---@field shoot fun(self: Ship, kind: ShotKind, how?: ShootSpec)
---@field launch fun(self: Ship, how?: LaunchSpec) A homing missile.
---@field option_state fun(self: Ship, n: integer): "dragged"|"resting"|"planted", number
---@field place_option fun(self: Ship, n: integer, dx: number, dy: number) In a formation.
---@field hit fun(self: Ship)
---@field lose fun(self: Ship) Takes a life, whatever protects the ship.
---@field respawn fun(self: Ship) Brings a lost ship back at once, if it has a life.
---@field partner? Ship The ship at the other end of its chain.
---@field sweep fun(self: Ship, area: AreaSpec): integer

---@type Ship[]
players = {}

---@param area? AreaSpec The whole field by default.
---@return Enemy[] targets Those that can be hurt.
function targets(area) end

---@param points number
---@return integer earned The points times the multiplier.
function earn(points) end

---@param x number
---@param y number
---@param radius number
---@return integer count
function clear_bullets_near(x, y, radius) end

---The ship that an enemy there would aim at.
---@param x number
---@param y number
---@return Ship
function nearest_ship(x, y) end

------------------------------------------------------------------------------------------------
-- The interface

---@class TextSpec
---@field size? number
---@field align? "left"|"centre"|"right"
---@field font? string
---@field width? number Wider text is shrunk to fit.
---@field capitals? boolean
---@field spaced? boolean
---@field colour? Colour
---@field opacity? number

---@class FillSpec
---@field colour? Colour
---@field opacity? number

---@class StrokeSpec
---@field width? number
---@field colour? Colour
---@field opacity? number

---@class PathSpec
---@field width? number
---@field colour? Colour
---@field opacity? number
---@field scale? number
---@field count? integer Draws only the first so many points.

---@class SpriteSpec
---@field scale? number
---@field angle? number
---@field frame? integer
---@field tint? Colour
---@field opacity? number

---@class Hud
---@field text fun(self: Hud, x: number, y: number, text: string|number, how?: TextSpec)
---@field bar fun(self: Hud, x: number, y: number, width: number, height: number, fraction: number, how?: FillSpec)
---@field rect fun(self: Hud, x: number, y: number, width: number, height: number, how?: FillSpec)
---@field line fun(self: Hud, x1: number, y1: number, x2: number, y2: number, how?: StrokeSpec)
---@field path fun(self: Hud, x: number, y: number, points: number[][], how?: PathSpec)
---@field circle fun(self: Hud, x: number, y: number, radius: number, how?: StrokeSpec)
---@field sprite fun(self: Hud, x: number, y: number, look: string, how?: SpriteSpec)

---Calls `draw` after each tick. It cannot change play.
---@param draw fun(h: Hud)
---@param how? { skippable: boolean } If `draw` only draws, it may be skipped when nobody looks.
---@return Task
function hud(draw, how) end

---@class SpeakerSpec
---@field name? string
---@field portrait? string A look.
---@field side? "left"|"right"

---Shows a line of dialogue, and waits for a press.
---@param text string
---@param how? SpeakerSpec
function say(text, how) end

---@param text string
---@param choices string[]
---@param how? SpeakerSpec
---@return integer number
---@return string choice
function ask(text, choices, how) end

---Where a shot from x, y can meet a target that keeps its velocity; or else where the target is.
---@return number x, number y
function intercept(x, y, target_x, target_y, vx, vy, speed) end

---Marks text for translation. When it is drawn, each `{}` is replaced by an argument.
---@param text string
---@param ... string|number
---@return string
function tr(text, ...) end

---`tr` with plural forms. The count is also the first argument.
---@param one string
---@param many string
---@param count integer
---@param ... string|number
---@return string
function trn(one, many, count, ...) end

---`tr` with a context, which only the translator sees.
---@param context string
---@param text string
---@param ... string|number
---@return string
function trc(context, text, ...) end
