-- Compare and set one document, and reschedule its work in the same step.
local document, due, claims = KEYS[1], KEYS[2], KEYS[3]
local name, old, new, lifetime, mode, time, token = unpack(ARGV)

if mode == 'release' and redis.call('HGET', claims, name) ~= token then
  return 'lost'
end
if (redis.call('GET', document) or '') ~= old then
  return 'stale'
end

if new == '' then
  redis.call('DEL', document)
elseif new ~= old and lifetime == '' then
  redis.call('SET', document, new)
elseif new ~= old then
  redis.call('SET', document, new, 'EX', lifetime)
end

if mode == 'wake' then
  -- Whoever holds a claim finds this change when releasing it.
  if redis.call('HEXISTS', claims, name) == 0 then
    redis.call('ZADD', due, time, name)
  end
elseif mode == 'claim' then
  redis.call('HSET', claims, name, token)
  redis.call('ZADD', due, time, name)
elseif mode == 'release' then
  redis.call('HDEL', claims, name)
  if time == '' then
    redis.call('ZREM', due, name)
  else
    redis.call('ZADD', due, time, name)
  end
end
return 'done'
