/* Two calls that Wine 10 lacks, with which the reader's library asks a server for its interfaces.
   The stand-in is the only server here, so one that is listening has NVDA's. */
#include <rpc.h>

static RPC_IF_ID controller = {{0xdff50b99, 0xf7fd, 0x4ca7, {0xa8, 0x2c, 0xda, 0xeb, 0x3e, 0x02, 0x52, 0x95}}, 1, 0};
static RPC_IF_ID_VECTOR offered = {1, {&controller}};

__declspec(dllexport) RPC_STATUS list_interfaces(RPC_BINDING_HANDLE server, RPC_IF_ID_VECTOR **list) {
    *list = &offered;
    return RpcMgmtIsServerListening(server);
}

__declspec(dllexport) RPC_STATUS free_interfaces(RPC_IF_ID_VECTOR **list) {
    *list = NULL;
    return RPC_S_OK;
}
