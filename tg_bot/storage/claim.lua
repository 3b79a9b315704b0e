-- Claim the work that is due. It falls due again at `expires`, should its holder die.
local due, claims = KEYS[1], KEYS[2]
local now, expires, token, limit = unpack(ARGV)

local claimed = {}
for _, name in ipairs(redis.call('ZRANGEBYSCORE', due, '-inf', now, 'LIMIT', 0, limit)) do
  local fresh = redis.call('HSET', claims, name, token)
  redis.call('ZADD', due, expires, name)
  claimed[#claimed + 1] = {name, fresh}
end
return {claimed, redis.call('ZRANGE', due, 0, 0, 'WITHSCORES')[2] or 'inf'}
