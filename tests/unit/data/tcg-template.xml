<domain type="qemu" xmlns:qemu="http://libvirt.org/schemas/domain/qemu/1.0">
  <name>sandbox</name>
  <memory unit="MiB">672</memory>
  <vcpu>2</vcpu>
  <os>
    <type arch="x86_64" machine="microvm">hvm</type>
    <kernel>/attached/kernel</kernel>
    <initrd>/attached/initrd</initrd>
    <cmdline>console=ttyS0 quiet loglevel=1 panic=-1 oops=panic reboot=t cryptomgr.notests transparent_hugepage=never tsc_early_khz=2500000 tsc=reliable no_timer_check mitigations=off</cmdline>
  </os>
  <features>
    <acpi />
  </features>
  <cpu mode="custom" check="none">
    <model>Nehalem</model>
  </cpu>
  <on_poweroff>destroy</on_poweroff>
  <on_reboot>destroy</on_reboot>
  <on_crash>destroy</on_crash>
  <devices>
    <emulator>/usr/bin/qemu-system-x86_64</emulator>
    <disk type="file" device="disk">
      <driver name="qemu" type="raw" cache="unsafe" error_policy="report" />
      <source file="/attached/root.erofs" />
      <target dev="vda" bus="virtio" />
      <serial>image</serial>
      <readonly />
      <address type="virtio-mmio" />
    </disk>
    <disk type="file" device="disk">
      <driver name="qemu" type="raw" cache="unsafe" error_policy="report" />
      <source file="/attached/payload" />
      <target dev="vdb" bus="virtio" />
      <serial>payload</serial>
      <readonly />
      <address type="virtio-mmio" />
    </disk>
    <disk type="file" device="disk">
      <driver name="qemu" type="raw" cache="unsafe" error_policy="report" />
      <source file="/attached/scratch" />
      <target dev="vdc" bus="virtio" />
      <serial>scratch</serial>
      <address type="virtio-mmio" />
    </disk>
    <disk type="file" device="disk">
      <driver name="qemu" type="raw" cache="unsafe" error_policy="report" />
      <source file="/attached/layer" />
      <target dev="vdd" bus="virtio" />
      <serial>layer</serial>
      <readonly />
      <address type="virtio-mmio" />
    </disk>
    <controller type="virtio-serial" ports="2">
      <address type="virtio-mmio" />
    </controller>
    <channel type="unix">
      <source mode="connect" path="/tmp/guest.sock" />
      <target type="virtio" name="mayfly" />
    </channel>
    <serial type="file">
      <source path="/tmp/console.log" />
    </serial>
    <controller type="usb" model="none" />
    <memballoon model="none" />
  </devices>
  <qemu:commandline>
    <qemu:arg value="-object" />
    <qemu:arg value="memory-backend-file,id=template,size=672M,mem-path=/attached/ram,share=on" />
    <qemu:arg value="-machine" />
    <qemu:arg value="memory-backend=template" />
  </qemu:commandline>
</domain>
