/* Wine's WASAPI takes any sample rate, and converts it. Windows takes only the device's own.
   Registered as the device enumerator, this hands over to Wine's, having made its clients as strict. */
#define COBJMACROS
#include <initguid.h>
#include <mmdeviceapi.h>
#include <audioclient.h>

static IAudioClientVtbl wine;

static HRESULT is_format_supported(IAudioClient *client, AUDCLNT_SHAREMODE mode, const WAVEFORMATEX *asked,
                                   WAVEFORMATEX **closest) {
    WAVEFORMATEX *own;
    if (mode == AUDCLNT_SHAREMODE_SHARED && SUCCEEDED(IAudioClient_GetMixFormat(client, &own))) {
        if (own->nSamplesPerSec != asked->nSamplesPerSec) {
            *closest = own;
            return S_FALSE;
        }
        CoTaskMemFree(own);
    }
    return wine.IsFormatSupported(client, mode, asked, closest);
}

/* All clients share one table of methods, so any one leads to it. */
static void make_strict(IClassFactory *factory) {
    IMMDeviceEnumerator *devices;
    IMMDevice *device;
    IAudioClient *client;
    DWORD before;
    if (FAILED(IClassFactory_CreateInstance(factory, NULL, &IID_IMMDeviceEnumerator, (void **)&devices)) ||
        FAILED(IMMDeviceEnumerator_GetDefaultAudioEndpoint(devices, eRender, eMultimedia, &device)) ||
        FAILED(IMMDevice_Activate(device, &IID_IAudioClient, CLSCTX_INPROC_SERVER, NULL, (void **)&client)))
        return;
    wine = *client->lpVtbl;
    VirtualProtect(client->lpVtbl, sizeof wine, PAGE_READWRITE, &before);
    client->lpVtbl->IsFormatSupported = is_format_supported;
    IAudioClient_Release(client);
}

HRESULT DllGetClassObject(REFCLSID class, REFIID interface_id, void **factory) {
    LPFNGETCLASSOBJECT real = (LPFNGETCLASSOBJECT)GetProcAddress(LoadLibraryA("mmdevapi"), "DllGetClassObject");
    HRESULT result = real(class, interface_id, factory);
    if (SUCCEEDED(result) && !wine.IsFormatSupported)
        make_strict(*factory);
    return result;
}
