# shellcheck shell=sh disable=SC2154
# Starts Proofroom. A checkout's launcher and a package's both set these, and then read this file:
#   java       the java program
#   classpath  the jars
#   options    jvm.options
#   natives    the folder with SQLite's library, which would otherwise be unpacked at every start

# Without a UTF-8 locale Java can't open a file whose name is not ASCII. The user's language is kept.
case ${LC_ALL:-${LC_MESSAGES:-${LANG:-C}}} in
    ko*) language=ko ;;
    *) language=en ;;
esac
if [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
    export LC_ALL=C.UTF-8
fi

# shellcheck disable=SC2086 # JAVA_OPTS holds several words.
exec "$java" "@$options" -Duser.language=$language "-Dorg.sqlite.lib.path=$natives" ${JAVA_OPTS:-} \
    -cp "$classpath" proofroom.app.Main "$@"
