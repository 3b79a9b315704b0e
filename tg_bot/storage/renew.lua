-- Extend a claim, unless it has passed to someone else.
local due, claims = KEYS[1], KEYS[2]
local name, token, expires = unpack(ARGV)

if redis.call('HGET', claims, name) ~= token then
  return 0
end
redis.call('ZADD', due, expires, name)
return 1
