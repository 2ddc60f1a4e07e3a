package proofroom.core.evaluator.text;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import proofroom.core.model.Message;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.settings.ValueType;

/** Searches with a user's pattern, which on the wrong text could backtrack for years. */
record TimedSearch(double limitS) {
    /** The search did not finish, so whether the text matches is not known. */
    private static final class UnfinishedSearchException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final Message reason;

        UnfinishedSearchException(Message reason) {
            super(reason.toString());
            this.reason = reason;
        }
    }

    static final Setting<Double> TIMEOUT_S = Setting.of(
                    "timeout_s", ValueType.number(0.001, 3600), Message.of("Time-out (s)"))
            .orElse(2.0)
            .unversioned()
            .help(Message.of("For each search for a pattern. One that runs out of time leaves the verdict missing."));

    static TimedSearch read(Settings settings) {
        return new TimedSearch(settings.get(TIMEOUT_S));
    }

    /** The verdict of a check that searches, or a missing one where a search gave up. */
    static Verdict orMissing(Supplier<Verdict> check) {
        try {
            return check.get();
        } catch (UnfinishedSearchException e) {
            return Verdict.missing(Verdict.Cause.EVALUATOR_ERROR, e.reason);
        }
    }

    /** The first match. */
    Optional<String> find(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(new TextWithDeadline(text, System.nanoTime() + (long) (limitS * 1e9)));
        try {
            return matcher.find() ? Optional.of(matcher.group()) : Optional.empty();
        } catch (StackOverflowError e) {
            throw new UnfinishedSearchException(
                    Message.of("The pattern repeats a group too often for this text. Write (a|b)* as [ab]*."));
        }
    }

    /** A matcher can't be interrupted, but it has to keep reading its text. */
    private static final class TextWithDeadline implements CharSequence {
        private final String text;
        private final long deadline;
        private int reads;

        TextWithDeadline(String text, long deadline) {
            this.text = text;
            this.deadline = deadline;
        }

        @Override
        public char charAt(int index) {
            if (++reads % 65_536 == 0) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
                if (System.nanoTime() - deadline > 0) {
                    throw new UnfinishedSearchException(
                            Message.of("The pattern timed out on this text. Simplify it, or raise `timeout_s`."));
                }
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
