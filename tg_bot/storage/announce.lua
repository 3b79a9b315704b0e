-- A script only so that a cluster sends it to the shard's own node, which tells the others.
return redis.call('PUBLISH', ARGV[1], ARGV[2])
