/* A stand-in for NVDA. It prints what it is asked to do, one UTF-8 line each, until its input is closed. */
#include <stdio.h>
#include <stdlib.h>
#include "controller.h"

static error_status_t note(const char *call, const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char utf8[size];
    WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, size, NULL, NULL);
    printf("%s %s\n", call, utf8);
    return fflush(stdout);
}

error_status_t on_ping(void) { return 0; }
error_status_t on_speak(const wchar_t *text) { return note("speak", text); }
error_status_t on_cancel(void) { return note("cancel", L""); }
error_status_t on_braille(const wchar_t *text) { return note("braille", text); }

void *MIDL_user_allocate(size_t size) { return malloc(size); }
void MIDL_user_free(void *memory) { free(memory); }

int main(void) {
    DWORD session;
    char desktop[64], endpoint[96];
    ProcessIdToSessionId(GetCurrentProcessId(), &session);
    GetUserObjectInformationA(GetThreadDesktop(GetCurrentThreadId()), UOI_NAME, desktop, sizeof desktop, NULL);
    sprintf(endpoint, "NvdaCtlr.%lu.%s", session, desktop);
    if (RpcServerUseProtseqEpA((RPC_CSTR) "ncalrpc", 8, (RPC_CSTR)endpoint, NULL) ||
        RpcServerRegisterIf(Controller_v1_0_s_ifspec, NULL, NULL) || RpcServerListen(1, 8, TRUE))
        return 1;
    note("ready", L"");
    while (getchar() != EOF)
        ;
    return 0;
}
