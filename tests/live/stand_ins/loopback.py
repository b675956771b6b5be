import fcntl
import socket
import struct

_SET_FLAGS, _UP = 0x8914, 1  # SIOCSIFFLAGS and IFF_UP


def require_only_loopback():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "this may run only in a loopback-only namespace"
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, _SET_FLAGS, struct.pack("16sh14x", b"lo", _UP))
