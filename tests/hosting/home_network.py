"""The `dominoes` program with made-up adapters, kept on loopback whatever address is asked for.

A file called "moved" in the data folder puts the machine on another Wi-Fi.
"""

import sys

_SOURCE = """
import os, socket, ifaddr
from dominoes.cli import main
from dominoes.server import lan

def adapters():
    wifi = "192.168.7.9" if os.path.exists("moved") else "192.168.1.23"
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": wifi}
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]

ifaddr.get_adapters = adapters
lan.LOOK_EVERY = 0.01
lan.default_route_address = lambda: None
listen = socket.create_server
socket.create_server = lambda at, **options: (
    print("Listening on", at[0]) or listen(("127.0.0.1", at[1]), **options)
)
main()
"""

ON_A_HOME_NETWORK = (sys.executable, "-c", _SOURCE)
