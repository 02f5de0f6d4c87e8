-- For wrk: each request is from a random one of the first PLAYERS players.
local players

function init(args)
  players = tonumber(args[1])
  if args[2] then
    wrk.method = "POST"
    wrk.body = args[2]
    wrk.headers["Content-Type"] = "application/json"
  end
end

function request()
  wrk.headers["playerid"] = tostring(math.random(0, players - 1))
  return wrk.format()
end

function done(summary, latency)
  local errors = summary.errors
  local lost = errors.connect + errors.read + errors.write + errors.timeout
  print(string.format(
    '{"rate": %f, "failed": %d, "p99_ms": %f}',
    (summary.requests - errors.status) / summary.duration * 1e6,
    errors.status + lost,
    latency:percentile(99) / 1000
  ))
end
