package proofroom.viewer.picture;

/** Something that knows how much memory it takes, so that a cache can be bounded by bytes. */
public interface Cacheable {
    long bytes();
}
