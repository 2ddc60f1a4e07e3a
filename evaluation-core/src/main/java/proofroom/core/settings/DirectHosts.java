package proofroom.core.settings;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The hosts that no proxy stands before: this computer, and those in {@code NO_PROXY}. No name is looked up. */
final class DirectHosts {
    /** Servers often print 0.0.0.0 as their address. */
    private static final String THIS_COMPUTER = "localhost,127.0.0.0/8,::1,0.0.0.0,::";

    private static final Pattern SEPARATOR = Pattern.compile("[,\\s]+");
    private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[^:]*):(\\d{1,5})");
    private static final Pattern RANGE = Pattern.compile("(.*)/(\\d{1,3})");
    private static final Pattern IPV4 =
            Pattern.compile("((25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(25[0-5]|2[0-4]\\d|1?\\d?\\d)");

    private DirectHosts() {}

    static boolean include(URI address, String noProxy) {
        String host = address.getHost().toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
        return SEPARATOR
                .splitAsStream(THIS_COMPUTER + "," + noProxy.toLowerCase(Locale.ROOT))
                .anyMatch(entry -> {
                    Matcher withPort = WITH_PORT.matcher(entry);
                    return withPort.matches()
                            ? Integer.parseInt(withPort.group(2)) == port(address) && covers(withPort.group(1), host)
                            : covers(entry, host);
                });
    }

    static int port(URI address) {
        return address.getPort() >= 0 ? address.getPort() : "https".equalsIgnoreCase(address.getScheme()) ? 443 : 80;
    }

    private static boolean covers(String entry, String host) {
        return entry.equals("*")
                || numeric(host)
                        .map(number -> inRange(number, entry))
                        .orElseGet(() -> ("." + host).endsWith("." + entry.replaceFirst("^\\*?\\.", "")));
    }

    private static boolean inRange(byte[] host, String entry) {
        Matcher range = RANGE.matcher(entry);
        boolean many = range.matches();
        int freeBits = many ? Math.max(0, 8 * host.length - Integer.parseInt(range.group(2))) : 0;
        return numeric(many ? range.group(1) : entry)
                .filter(first -> first.length == host.length)
                .filter(first ->
                        new BigInteger(1, first).xor(new BigInteger(1, host)).bitLength() <= freeBits)
                .isPresent();
    }

    /** The bytes of an IP address. Java looks up neither four numbers nor anything in brackets with a colon. */
    private static Optional<byte[]> numeric(String text) {
        boolean ipv6 = text.matches("\\[?[\\da-f]*:[\\da-f:.]*]?");
        if (!ipv6 && !IPV4.matcher(text).matches()) {
            return Optional.empty();
        }
        try {
            String literal = ipv6 && !text.startsWith("[") ? "[" + text + "]" : text;
            return Optional.of(InetAddress.getByName(literal).getAddress());
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }
}
