#!/bin/sh
# A toy that chooses its functions the way bootstrap-salt.sh does. It installs nothing.
set -u
__ScriptVersion="2023.01.01"

refuse() {
    echo "ERROR: $1" >&2
    exit 1
}

skip_deps=no minion=yes master=no
while getopts ':hbPMNc:i:x:' flag; do
    case $flag in
        h) echo "usage: $0 [-bPMN] [stable [VERSION] | git [REF]]"; exit 0 ;;
        b) skip_deps=yes ;;
        M) master=yes ;;
        N) minion=no ;;
        x) [ "$OPTARG" = python3 ] || refuse "only Python 3 will do" ;;
        \?) refuse "-$OPTARG is no option" ;;
    esac
done
shift $((OPTIND - 1))
[ $minion = yes ] || [ $master = yes ] || refuse "that leaves nothing to do"
case " $*" in *" -"*) refuse "options come first" ;; esac
[ $# -le 2 ] || refuse "that is too much"

ITYPE=${1:-stable}
if [ "$ITYPE" = "stable" ]; then
    echo "${2:-latest}" | grep -Eq '^(latest|300[6-9](\.[0-9]+)?)$' || refuse "no such version"
    ITYPE=onedir
elif [ "$ITYPE" != "git" ]; then
    refuse "no such install type"
fi

[ -f /etc/os-release ] || refuse "this system has no name"
system=$(sed -n 's/^ID="\{0,1\}\([a-z]*\).*/\1/p' /etc/os-release)
major=$(grep '^VERSION_ID=' /etc/os-release | tr -dc '0-9.' | cut -d. -f1)
if [ "$system" = debian ] && [ "$major" -lt 11 ]; then
    echo "Debian $major has reached its end of life"
    exit 1
fi

install_debian_deps() { :; }
install_debian_onedir() { :; }
install_debian_git() { :; }
install_ubuntu_deps() { :; }
install_ubuntu_onedir() { :; }
install_amzn_deps() { :; }
install_amzn_git() { :; }
install_amzn_2_onedir() { :; }

first_defined() {
    for name; do
        command -v "$name" >/dev/null && echo "$name" && return
    done
    echo null
}

DEPS_INSTALL_FUNC=null
if [ $skip_deps = no ]; then
    DEPS_INSTALL_FUNC=$(first_defined "install_${system}_${ITYPE}_deps" "install_${system}_deps")
    [ "$DEPS_INSTALL_FUNC" != null ] || { echo "no dependency function"; exit 1; }
fi
INSTALL_FUNC=$(first_defined "install_${system}_${major}_$ITYPE" "install_${system}_$ITYPE")
[ "$INSTALL_FUNC" != null ] || { echo "no install function"; exit 1; }

[ $skip_deps = yes ] || $DEPS_INSTALL_FUNC
$INSTALL_FUNC
