package proofroom.viewer.load;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import proofroom.viewer.picture.Cacheable;

/**
 * Keeps what was used last, up to a number of bytes. Recency alone decides: a cache that favours frequent entries would
 * throw out what has just been prefetched. Safe for any thread.
 */
final class ByteCache {
    private record Key(String name, Class<?> type) {}

    private final long capacity;
    private final Map<Key, Cacheable> entries = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Key, Object> making = new ConcurrentHashMap<>();
    private long used;

    ByteCache(long capacity) {
        this.capacity = capacity;
    }

    synchronized <T extends Cacheable> Optional<T> find(String name, Class<T> type) {
        return Optional.ofNullable(type.cast(entries.get(new Key(name, type))));
    }

    /** A second thread that wants the same thing waits for the first instead of making it again. */
    <T extends Cacheable> T get(String name, Class<T> type, Supplier<T> maker) {
        var key = new Key(name, type);
        Object turn = making.computeIfAbsent(key, unused -> new Object());
        try {
            synchronized (turn) {
                T value = find(name, type).orElseGet(maker);
                put(name, value);
                return value;
            }
        } finally {
            making.remove(key, turn);
        }
    }

    synchronized void put(String name, Cacheable value) {
        if (value.bytes() > capacity) {
            return;
        }
        Cacheable replaced = entries.put(new Key(name, value.getClass()), value);
        used += value.bytes() - (replaced == null ? 0 : replaced.bytes());
        for (Iterator<Cacheable> eldest = entries.values().iterator(); used > capacity; eldest.remove()) {
            used -= eldest.next().bytes();
        }
    }
}
