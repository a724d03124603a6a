"""What every game stands on. Nothing here touches Panda3D, a device or a real clock."""
