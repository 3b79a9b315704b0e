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
elseif new ~= old then
  redis.call('SET', document, new, 'EX', lifetime)
end

if mode == 'wake' or mode == 'take' then
  -- Whoever holds a claim finds this change when releasing it.
  if redis.call('HEXISTS', claims, name) == 1 then
    return 'done'
  end
  redis.call('ZADD', due, time, name)
  if mode == 'take' then
    redis.call('HSET', claims, name, token)
    return 'taken'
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
