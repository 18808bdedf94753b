---@meta
-- Terrain, scrolling and maps, for an editor's Lua language server.
-- luacheck: ignore

---@class BlockSpec
---@field x? number A rect's centre, or what a polygon's points are measured from.
---@field y? number
---@field width? number
---@field height? number
---@field points? number[][] A polygon's corners, in order.
---@field vx? number
---@field vy? number
---@field anchored? boolean It is fixed to the map, and stays when it is off screen.
---@field look? string
---@field colour? Colour
---@field edge? Colour

---@class DriftSpec
---@field vx? number
---@field vy? number

---@class Block
---@field x number
---@field y number
---@field alive boolean
---@field move fun(self: Block, spec: DriftSpec)
---@field remove fun(self: Block)

---Adds a rect or a polygon of terrain.
---@param spec BlockSpec
---@return Block
function block(spec) end

---@class Enemy
---@field anchor fun(self: Enemy, spec?: DriftSpec) Fixes it to the map, or moves it over the map.

---@class ScrollSpec
---@field vx? number The camera's speed. If it is positive, the map moves left.
---@field vy? number
---@field ticks? number How long it takes to reach that speed.

---Changes the camera's speed.
---@param spec ScrollSpec
---@return integer ticks
function scroll(spec) end

---@class ScrollTowardsSpec
---@field width? number Of the box in the middle of the field, in which the point may move freely.
---@field height? number
---@field pull? number The share of the distance outside that box that the camera moves in a tick.

---Makes the camera follow a point. Call it on every tick.
---@param x number
---@param y number
---@param spec? ScrollTowardsSpec
function scroll_towards(x, y, spec) end

---How far the camera has moved in this stage, and how fast it is moving.
---@return number x, number y, number vx, number vy
function camera() end

---Its positions are where it was on the screen when it was asked for.
---@alias MapObject { id: integer, name: string, class: string, layer: string, shape: string, x: number, y: number, width: number, height: number, angle: number, points: number[][], text: string, visible: boolean, properties: table<string, any> }

---@class Map
---@field x number Of its top left corner.
---@field y number
---@field alive boolean
---@field width number
---@field height number
---@field properties table<string, any>
---@field arrivals fun(self: Map, margin?: number): MapObject[] Those newly near the field.
---@field objects fun(self: Map, class?: string): MapObject[]
---@field object fun(self: Map, name: string|integer): MapObject By its name or its id.
---@field remove fun(self: Map)

---@class PlaceSpec
---@field x? number Of its top left corner.
---@field y? number

---Puts a map from Tiled on the field.
---@param file string
---@param place? PlaceSpec
---@return Map
function map(file, place) end
