-- LOVE: love love WORKLOAD N FRAMES
local g, random, DT = love.graphics, math.random, 1 / 60
local Dot = {}
Dot.__index = Dot

function Dot.new()
  return setmetatable({x = random() * 1280, y = random() * 720,
    vx = random() * 200 - 100, vy = random() * 200 - 100}, Dot)
end

function Dot:update(dt)
  self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt
  if self.x < 0 or self.x > 1280 then self.vx = -self.vx end
  if self.y < 0 or self.y > 720 then self.vy = -self.vy end
end

local function build(workload, n)
  local pixels = love.image.newImageData(4, 4)
  pixels:mapPixel(function() return 1, 1, 1, 1 end)
  local image = g.newImage(pixels)
  image:setFilter("nearest")
  local dots = {}
  for i = 1, workload == "W3" and n / 100 or n do dots[i] = Dot.new() end

  if workload == "W2" then -- FFI writes into an instanced mesh
    local data = love.data.newByteData(n * 8)
    local xy = require("ffi").cast("float*", data:getFFIPointer())
    local instances = g.newMesh({{"At", "float", 2}}, n, nil, "stream")
    local quad = g.newMesh({{0, 0, 0, 0}, {4, 0, 1, 0}, {0, 4, 0, 1}, {4, 4, 1, 1}}, "strip", "static")
    quad:setTexture(image)
    quad:attachAttribute("At", instances, "perinstance")
    g.setShader(g.newShader [[attribute vec2 At;
      vec4 position(mat4 m, vec4 v) { return m * (v + vec4(At, 0, 0)); }]])
    return function()
      for i = 1, n do
        local dot = dots[i]
        dot:update(DT)
        xy[2 * i - 2], xy[2 * i - 1] = dot.x, dot.y
      end
      instances:setVertices(data)
      g.drawInstanced(quad, n)
    end
  elseif workload == "W3" then -- no scene graph: one static batch per parent
    for _, parent in ipairs(dots) do
      parent.angle, parent.batch = 0, g.newSpriteBatch(image, 100, "static")
      for arm = 0, 9 do for leaf = 0, 9 do parent.batch:add(arm * 8 - 36, leaf * 8 - 36) end end
    end
    return function()
      for _, parent in ipairs(dots) do
        parent.angle = parent.angle + DT
        g.draw(parent.batch, parent.x, parent.y, parent.angle)
      end
    end
  end

  local batch, oldest = g.newSpriteBatch(image, math.max(n, 1), workload == "W5" and "static" or "stream"), 0
  local function refill()
    batch:clear()
    for i = 1, n do batch:add(dots[i].x, dots[i].y) end
  end
  local function by_y(a, b) return a.y < b.y end
  refill()
  return function()
    if workload == "W6" then
      for _ = 1, n / 10 do
        oldest = oldest % n + 1
        dots[oldest] = Dot.new()
      end
    elseif workload ~= "W5" then
      for i = 1, n do dots[i]:update(DT) end
    end
    if workload == "W4" then table.sort(dots, by_y) end
    if workload ~= "W5" then refill() end
    g.draw(batch)
  end
end

function love.run()
  local args = love.arg.parseGameArguments(arg)
  local workload, n, frames = args[1], tonumber(args[2]), tonumber(args[3])
  local step, wall, cpu = build(workload, n), {}, 0
  for i = 1 - math.floor(frames / 4), frames do
    if i == 1 then cpu = os.clock() end
    local start = love.timer.getTime()
    love.event.pump()
    g.clear()
    step()
    g.present()
    if i > 0 then wall[i] = (love.timer.getTime() - start) * 1e3 end
  end
  cpu = (os.clock() - cpu) * 1e3 / frames
  table.sort(wall)
  print(('{"peer": "love", "workload": "%s", "n": %d, "ms": %.3f, "min_ms": %.3f, "cpu_ms": %.3f}')
    :format(workload, n, wall[math.ceil(frames / 2)], wall[1], cpu))
  io.stdout:flush()
  if os.getenv("SHOT") then
    g.clear()
    step()
    g.captureScreenshot(function(picture)
      local file = io.open(os.getenv("SHOT"), "wb")
      file:write(picture:encode("png"):getString())
      file:close()
    end)
    g.present()
  end
  return function() return 0 end
end
