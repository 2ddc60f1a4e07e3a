package proofroom.core.media.ffmpeg;

import static java.util.Objects.requireNonNull;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FORCE;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_SIZE;
import static org.bytedeco.ffmpeg.global.avformat.avio_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avio_context_free;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EXTERNAL;
import static org.bytedeco.ffmpeg.global.avutil.av_free;
import static org.bytedeco.ffmpeg.global.avutil.av_malloc;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.Read_packet_Pointer_BytePointer_int;
import org.bytedeco.ffmpeg.avformat.Seek_Pointer_long_int;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.content.Content;

/** Feeds FFmpeg from verified content, so that it never opens a file itself. */
final class ContentIo implements AutoCloseable {
    private static final int BUFFER = 64 << 10;

    // JavaCPP has room for only a few callbacks of a type, so all readers share one pair and are told apart by address.
    private static final Map<Long, ContentIo> OPEN = new ConcurrentHashMap<>();

    private static final Read_packet_Pointer_BytePointer_int READ = new Read_packet_Pointer_BytePointer_int() {
        @Override
        public int call(Pointer key, BytePointer buffer, int size) {
            return requireNonNull(OPEN.get(key.address())).read(buffer, size);
        }
    };

    private static final Seek_Pointer_long_int SEEK = new Seek_Pointer_long_int() {
        @Override
        public long call(Pointer key, long offset, int whence) {
            return requireNonNull(OPEN.get(key.address())).seek(offset, whence);
        }
    };

    private final Content content;
    private final BytePointer key = new BytePointer(1L);
    private final AVIOContext context;
    private long position;
    private @Nullable RuntimeException failure;

    ContentIo(Content content) {
        this.content = content;
        this.context = avio_alloc_context(new BytePointer(av_malloc(BUFFER)), BUFFER, 0, key, READ, null, SEEK);
        OPEN.put(key.address(), this);
    }

    AVIOContext context() {
        return context;
    }

    /** An exception can't cross native code, so a callback keeps it. Call this after each FFmpeg call that may read. */
    void rethrow() {
        if (failure != null) {
            throw failure;
        }
    }

    private int read(BytePointer buffer, int size) {
        int count = (int) Math.min(size, content.size() - position);
        if (count <= 0) {
            return AVERROR_EOF;
        }
        try {
            content.visit(position, count, buffer.capacity(count).asByteBuffer()::put);
        } catch (RuntimeException e) {
            failure = e;
            return AVERROR_EXTERNAL;
        }
        position += count;
        return count;
    }

    private long seek(long offset, int whence) {
        if ((whence & AVSEEK_SIZE) != 0) {
            return content.size();
        }
        long[] origins = {0, position, content.size()};
        long target = origins[whence & ~AVSEEK_FORCE] + offset;
        if (target < 0) {
            return AVERROR_EXTERNAL;
        }
        position = target;
        return position;
    }

    @Override
    public void close() {
        OPEN.remove(key.address());
        av_free(context.buffer());
        avio_context_free(context);
        key.close();
    }
}
