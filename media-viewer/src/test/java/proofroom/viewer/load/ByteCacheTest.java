package proofroom.viewer.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import proofroom.viewer.picture.Cacheable;

class ByteCacheTest {
    private record Block(long bytes) implements Cacheable {}

    private final ByteCache cache = new ByteCache(100);

    private List<String> kept() {
        return Stream.of("a", "b", "c")
                .filter(name -> cache.find(name, Block.class).isPresent())
                .toList();
    }

    @Test
    void whatWasUsedLongestAgoMakesRoom() {
        cache.put("a", new Block(40));
        cache.put("b", new Block(40));
        cache.get("a", Block.class, () -> new Block(1));
        cache.put("c", new Block(40));

        assertThat(kept()).containsExactly("a", "c");
    }

    @Test
    void whatCouldNeverFitDisplacesNothing() {
        cache.put("a", new Block(40));

        assertThat(cache.get("b", Block.class, () -> new Block(101)).bytes()).isEqualTo(101);
        assertThat(kept()).containsExactly("a");
    }
}
