// Linked into the static Linux program by scripts/release.
//
// A static glibc still loads the plug-ins that the machine's /etc/nsswitch.conf names, and those
// of another version of glibc can crash it. This keeps it to the two sources that it has inside.

#include <nss.h>

__attribute__((constructor)) static void load_no_plugins(void) {
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");
}
