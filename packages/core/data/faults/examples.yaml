# For each fault, a small configuration that triggers it on `version` (`hit`), and the nearest one that does not
# (`miss`). `hit` does not trigger it on `missVersion`. A change is reported on the move from `from` to `version`.

bundled-scripts-not-found:
  version: '2015.8.8'
  missVersion: '2015.8.9'
  hit:
    cloud.providers: &saltify-provider |
      lab:
        driver: saltify
    cloud.profiles: &saltify-profile |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        script: /srv/deploy/install.sh

ec2-root-volume-without-mappings:
  version: '2016.11.0'
  missVersion: '2016.11.2'
  hit:
    cloud.providers: &ec2-provider |
      lab:
        driver: ec2
        id: FAKEKEYID
        key: fake-key
        keyname: deployer
        private_key: /srv/keys/example.pem
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        del_root_vol_on_destroy: true
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        del_root_vol_on_destroy: true
        block_device_mappings:
        - DeviceName: /dev/sda1
          Ebs.VolumeSize: 40

ec2-root-volume-not-mapped:
  version: '2016.11.10'
  missVersion: '2017.7.3'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        del_root_vol_on_destroy: true
        block_device_mappings:
        - DeviceName: /dev/sdf
          Ebs.VolumeSize: 40
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        del_root_vol_on_destroy: true
        block_device_mappings:
        - DeviceName: /dev/xvda
          Ebs.VolumeSize: 40

ec2-securitygroupid-list-dropped:
  version: '2016.11.0'
  missVersion: '2016.11.1'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: &ec2-securitygroupid-list-dropped-profile |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        securitygroupid:
        - sg-0a1b2c3d
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: &ec2-securitygroupid-list-dropped-profile-miss |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        securitygroupid: sg-0a1b2c3d

ec2-securitygroupid-string-split:
  version: '3006.26'
  missVersion: '2016.3.4'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: *ec2-securitygroupid-list-dropped-profile-miss
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: *ec2-securitygroupid-list-dropped-profile

ec2-securitygroupname-crash:
  version: '2016.11.1'
  missVersion: '2016.11.2'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        securitygroupname:
        - web
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: *ec2-securitygroupid-list-dropped-profile

ec2-userdata-rendered:
  version: '2016.11.2'
  missVersion: '2016.11.4'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        userdata_file: /srv/first-boot.sh
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: &ec2-profile |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small

ec2-role-assumed-once:
  version: '3006.2'
  missVersion: '3006.3'
  hit:
    cloud.providers: |
      lab:
        driver: ec2
        id: use-instance-role-credentials
        key: use-instance-role-credentials
        keyname: deployer
        private_key: /srv/keys/example.pem
        role_arn: arn:aws:iam::000000000000:role/builder
    cloud.profiles: *ec2-profile
  miss:
    cloud.providers: |
      lab:
        driver: ec2
        id: FAKEKEYID
        key: fake-key
        keyname: deployer
        private_key: /srv/keys/example.pem
        role_arn: arn:aws:iam::000000000000:role/builder
    cloud.profiles: *ec2-profile

cloud-file-only-comments:
  version: '2014.7.6'
  missVersion: '2014.7.7'
  hit:
    cloud: |
      # keysize: 4096
    cloud.providers: &cloud-file-only-comments-provider |
      lab:
        provider: saltify
    cloud.profiles: *saltify-profile
  miss:
    cloud: &cloud-file-only-comments-cloud |
      keysize: 4096
    cloud.providers: *cloud-file-only-comments-provider
    cloud.profiles: *saltify-profile

saltify-login-check-crash:
  version: '3006.0'
  missVersion: '3006.1'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        deploy: false
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile

openstack-userdata-dropped:
  version: '2018.3.0'
  missVersion: '2018.3.3'
  hit:
    cloud.providers: &openstack-provider |
      lab:
        driver: openstack
        region_name: north
        cloud: lab
        ssh_key_name: deployer
        ssh_key_file: /srv/keys/example.pem
    cloud.profiles: &openstack-userdata-dropped-profile |
      web:
        provider: lab
        image: debian-12
        size: m1.small
        userdata: /srv/first-boot.sh
  miss:
    cloud.providers: *openstack-provider
    cloud.profiles: &openstack-profile |
      web:
        provider: lab
        image: debian-12
        size: m1.small

openstack-network-list-dropped:
  version: '3000'
  missVersion: '3001'
  hit:
    cloud.providers: *openstack-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12
        size: m1.small
        network:
        - front
        - back
  miss:
    cloud.providers: *openstack-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12
        size: m1.small
        nics:
        - net-name: front

openstack-block-device-mapping-dropped:
  version: '3001'
  missVersion: '3002'
  hit:
    cloud.providers: *openstack-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12
        size: m1.small
        block_device_mapping:
        - device_name: vdb
  miss:
    cloud.providers: *openstack-provider
    cloud.profiles: *openstack-profile

openstack-block-device-mapping-v2-dropped:
  version: '3001'
  missVersion: '3002'
  hit:
    cloud.providers: *openstack-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12
        size: m1.small
        block_device_mapping_v2:
        - device_name: vdb
  miss:
    cloud.providers: *openstack-provider
    cloud.profiles: *openstack-profile

openstack-ignore-cidr-ignored:
  version: '3003'
  missVersion: '3004'
  hit:
    cloud.providers: *openstack-provider
    cloud.profiles: &openstack-ignore-cidr-ignored-profile |
      web:
        provider: lab
        image: debian-12
        size: m1.small
        ignore_cidr: 192.0.2.0/24
  miss:
    cloud.providers: *openstack-provider
    cloud.profiles: *openstack-profile

sync-after-install-python2-crash:
  version: '2018.3.4'
  python: 2
  missVersion: '2017.7.8'
  hit:
    cloud: &sync-after-install-python2-crash-cloud |
      sync_after_install: all
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile
  miss:
    cloud: *cloud-file-only-comments-cloud
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile

sync-after-install-crash:
  version: '3004'
  missVersion: '3005'
  hit:
    cloud: *sync-after-install-python2-crash-cloud
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile
  miss:
    cloud: *cloud-file-only-comments-cloud
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile

provider-mapping-lost:
  version: '2019.2.0'
  missVersion: '2019.2.1'
  hit:
    cloud.providers: &provider-mapping-lost-provider |
      lab:
        driver: saltify
        minion:
          master: salt.example.com
    cloud.profiles: &provider-mapping-lost-profile |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        minion:
          log_level: debug
  miss:
    cloud.providers: *provider-mapping-lost-provider
    cloud.profiles: &provider-mapping-lost-profile-miss |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        minion:
          log_level: debug
          master: salt.example.com

hetzner-provider-dropped:
  version: '3003'
  missVersion: '3004'
  hit:
    cloud.providers: &hetzner-provider |
      lab:
        driver: hetzner
        key: fake-key
        private_key: /srv/keys/example.pem
    cloud.profiles: &hetzner-profile |
      web:
        provider: lab
        image: debian-12
        size: cx22

proxmox-create-crash:
  version: '3007.14'
  missVersion: '3006.26'
  hit:
    cloud.providers: &proxmox-provider |
      lab:
        driver: proxmox
        user: salt@pve
        password: Fake-passw0rd
        url: pve.example.com
    cloud.profiles: &proxmox-profile |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10

proxmox-clone-setting-required:
  version: '2016.3.4'
  missVersion: '2016.11.0'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: *proxmox-profile
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10
        clone: false

proxmox-clone-pool-dropped:
  version: '3005'
  missVersion: '3006.0'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10
        clone: true
        clone_from: 9000
        pool: web
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10
        pool: web

proxmox-clone-from-other-node:
  version: '3000'
  missVersion: '3001'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10
        clone: true
        clone_from: node-b:9000
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: &proxmox-clone-from-other-node-profile |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10
        clone: true
        clone_from: 9000

proxmox-lxc-unsupported:
  version: '2015.8.9'
  missVersion: '2016.11.0'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: lxc
        host: node-a
        ip_address: 192.0.2.10
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: *proxmox-profile

proxmox-agent-get-ip-unsupported:
  version: '3004'
  missVersion: '3005'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: &proxmox-agent-get-ip-unsupported-profile |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        agent_get_ip: true
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: &proxmox-agent-get-ip-unsupported-profile-miss |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10
        agent_get_ip: true

gce-empty-private-key:
  version: '2018.3.3'
  missVersion: '2018.3.4'
  hit:
    cloud.providers: |
      lab:
        driver: gce
        project: demo
        service_account_email_address: salt@demo.example
        service_account_private_key: ''
    cloud.profiles: &gce-profile |
      web:
        provider: lab
        image: debian-12
        size: e2-small
        location: europe-west1-b
  miss:
    cloud.providers: &gce-provider |
      lab:
        driver: gce
        project: demo
        service_account_email_address: salt@demo.example
        service_account_private_key: /srv/keys/example.pem
    cloud.profiles: *gce-profile

azurearm-key-without-password:
  version: '2019.2.0'
  missVersion: '2019.2.1'
  hit:
    cloud.providers: &azurearm-provider |
      lab:
        driver: azurearm
        subscription_id: fake-subscription
        username: salt
        password: Fake-passw0rd
        resource_group: lab
        network: lab
        subnet: lab
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        allocate_public_ip: true
        ssh_publickeyfile: /srv/keys/example.pem.pub
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        ssh_password: Fake-passw0rd
        allocate_public_ip: true
        ssh_publickeyfile: /srv/keys/example.pem.pub

windows-smb-port-ignored:
  version: '3002'
  missVersion: '3003'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        win_installer: /srv/Salt-Minion-Setup.exe
        win_password: Fake-passw0rd
        smb_port: 4445
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        win_installer: /srv/Salt-Minion-Setup.exe
        win_password: Fake-passw0rd
        smb_port: 445

windows-master-list:
  version: '3006.0'
  missVersion: '3006.1'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        win_installer: /srv/Salt-Minion-Setup.exe
        win_password: Fake-passw0rd
        minion:
          master:
          - a.example.com
          - b.example.com
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        win_installer: /srv/Salt-Minion-Setup.exe
        win_password: Fake-passw0rd
        minion:
          master: a.example.com

winrm-never-detected:
  version: '3006.26'
  missVersion: '3006.16'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: &winrm-never-detected-profile |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        win_installer: /srv/Salt-Minion-Setup.exe
        win_password: Fake-passw0rd
        use_winrm: true
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        win_installer: /srv/Salt-Minion-Setup.exe
        win_password: Fake-passw0rd

map-file-crash:
  version: '3008.0'
  missVersion: '3008.1'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile
    site.map: |
      web:
      - web1
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile

make-master-without-deploy:
  version: '3006.8'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile
    site.map: |
      web:
      - web1:
          make_master: true
          deploy: false
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile
    site.map: |
      web:
      - web1:
          make_master: true

winrm-without-installer:
  version: '3006.8'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        use_winrm: true
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: *winrm-never-detected-profile

saltify-without-credentials:
  version: '3006.8'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        key_filename: /srv/keys/example.pem

saltify-without-ssh-host:
  version: '3000'
  missVersion: '3001'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: &saltify-without-ssh-host-profile |
      web:
        provider: lab
        password: Fake-passw0rd
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: *saltify-profile

ec2-without-keyname:
  version: '3006.8'
  hit:
    cloud.providers: |
      lab:
        driver: ec2
        id: FAKEKEYID
        key: fake-key
        private_key: /srv/keys/example.pem
    cloud.profiles: *ec2-profile
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: *ec2-profile

ec2-without-private-key:
  version: '3006.8'
  hit:
    cloud.providers: |
      lab:
        driver: ec2
        id: FAKEKEYID
        key: fake-key
        keyname: deployer
    cloud.profiles: *ec2-profile
  miss:
    cloud.providers: |
      lab:
        driver: ec2
        id: FAKEKEYID
        key: fake-key
        keyname: deployer
        deploy: false
    cloud.profiles: *ec2-profile

ec2-security-group-beside-interfaces:
  version: '3006.0'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        securitygroupid:
        - sg-0a1b2c3d
        network_interfaces:
        - DeviceIndex: 0
          SubnetId: subnet-0a1b2c3d
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        network_interfaces:
        - DeviceIndex: 0
          SubnetId: subnet-0a1b2c3d
          SecurityGroupId:
          - sg-0a1b2c3d

ec2-subnet-beside-interfaces:
  version: '3006.8'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        subnetid: subnet-0a1b2c3d
        network_interfaces:
        - DeviceIndex: 0
          SubnetId: subnet-0a1b2c3d
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: &ec2-subnet-beside-interfaces-profile |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        network_interfaces:
        - DeviceIndex: 0
          SubnetId: subnet-0a1b2c3d

ec2-securitygroup-beside-subnet:
  version: '3006.8'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        subnetid: subnet-0a1b2c3d
        securitygroup: web
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        subnetid: subnet-0a1b2c3d
        securitygroupid:
        - sg-0a1b2c3d

ec2-interface-without-subnet:
  version: '3006.8'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        network_interfaces:
        - DeviceIndex: 0
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: *ec2-subnet-beside-interfaces-profile

ec2-spot-without-price:
  version: '3006.8'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        spot_config:
          type: one-time
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: &ec2-spot-without-price-profile |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        spot_config:
          spot_price: 0.1

ec2-spot-with-tenancy:
  version: '3006.8'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        spot_config:
          spot_price: 0.1
        tenancy: dedicated
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: *ec2-spot-without-price-profile

ec2-gateway-without-credentials:
  version: '3006.8'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        ssh_gateway: bastion.example.com
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        ssh_gateway: bastion.example.com
        ssh_gateway_private_key: /srv/keys/example.pem

ec2-userdata-beside-file:
  version: '3006.8'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        userdata: echo hello
        userdata_file: /srv/first-boot.sh
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        userdata: echo hello

gce-without-location:
  version: '3006.8'
  hit:
    cloud.providers: *gce-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12
        size: e2-small
  miss:
    cloud.providers: *gce-provider
    cloud.profiles: *gce-profile

azurearm-without-resource-group:
  version: '3006.8'
  hit:
    cloud.providers: |
      lab:
        driver: azurearm
        subscription_id: fake-subscription
        username: salt
        password: Fake-passw0rd
        network: lab
        subnet: lab
    cloud.profiles: &azurearm-profile |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        ssh_password: Fake-passw0rd
        allocate_public_ip: true
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: *azurearm-profile

azurearm-without-network:
  version: '3006.8'
  hit:
    cloud.providers: |
      lab:
        driver: azurearm
        subscription_id: fake-subscription
        username: salt
        password: Fake-passw0rd
        resource_group: lab
        subnet: lab
    cloud.profiles: *azurearm-profile
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: *azurearm-profile

azurearm-without-subnet:
  version: '3006.8'
  hit:
    cloud.providers: |
      lab:
        driver: azurearm
        subscription_id: fake-subscription
        username: salt
        password: Fake-passw0rd
        resource_group: lab
        network: lab
    cloud.profiles: *azurearm-profile
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: *azurearm-profile

azurearm-without-credentials:
  version: '3006.8'
  hit:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        allocate_public_ip: true
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: *azurearm-profile

azurearm-weak-ssh-password:
  version: '3006.8'
  missVersion: '2018.3.4'
  hit:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        ssh_password: hunter2hunter2
        allocate_public_ip: true
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: *azurearm-profile

azurearm-weak-win-password:
  version: '3006.8'
  missVersion: '2018.3.4'
  hit:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        allocate_public_ip: true
        win_password: hunter2hunter2
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        allocate_public_ip: true
        win_password: Fake-passw0rd

azurearm-without-public-ip:
  version: '3006.8'
  hit:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        ssh_password: Fake-passw0rd
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        ssh_password: Fake-passw0rd
        bootstrap_interface: private

azurearm-public-ip-renamed:
  version: '2019.2.0'
  missVersion: '2018.3.4'
  hit:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        ssh_password: Fake-passw0rd
        public_ip: true
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: *azurearm-profile

azurearm-image-form:
  version: '3006.8'
  hit:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian:debian-12:12:latest
        size: Standard_B1s
        ssh_password: Fake-passw0rd
        allocate_public_ip: true
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: *azurearm-profile

azurearm-unmanaged-disk-without-account:
  version: '3006.8'
  hit:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        ssh_password: Fake-passw0rd
        allocate_public_ip: true
        vhd: unmanaged
  miss:
    cloud.providers: *azurearm-provider
    cloud.profiles: |
      web:
        provider: lab
        image: Debian|debian-12|12|latest
        size: Standard_B1s
        ssh_password: Fake-passw0rd
        allocate_public_ip: true
        vhd: unmanaged
        storage_account: labdisks

azure-location-or-affinity-group:
  version: '3006.8'
  hit:
    cloud.providers: &azure-provider |
      lab:
        driver: azure
        subscription_id: fake-subscription
        certificate_path: /srv/keys/example.pem
    cloud.profiles: |
      web:
        provider: lab
        image: debian-8
        size: Small
        location: West US
        media_link: https://blobs.example.com/vhds
        ssh_password: Fake-passw0rd
        affinity_group: lab
  miss:
    cloud.providers: *azure-provider
    cloud.profiles: &azure-profile |
      web:
        provider: lab
        image: debian-8
        size: Small
        location: West US
        media_link: https://blobs.example.com/vhds
        ssh_password: Fake-passw0rd

azure-without-media-link:
  version: '3006.8'
  hit:
    cloud.providers: *azure-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-8
        size: Small
        location: West US
        ssh_password: Fake-passw0rd
  miss:
    cloud.providers: *azure-provider
    cloud.profiles: *azure-profile

vmware-new-vm-without-placement:
  version: '3006.8'
  hit:
    cloud.providers: &vmware-provider |
      lab:
        driver: vmware
        url: vcenter.example.com
        user: salt
        password: Fake-passw0rd
    cloud.profiles: |
      web:
        provider: lab
        private_key: /srv/keys/example.pem
        image: debian12_64Guest
        datastore: fast
        datacenter: north
  miss:
    cloud.providers: *vmware-provider
    cloud.profiles: |
      web:
        provider: lab
        cluster: lab
        private_key: /srv/keys/example.pem
        image: debian12_64Guest
        datastore: fast
        datacenter: north

vmware-clone-without-pool:
  version: '3006.8'
  hit:
    cloud.providers: *vmware-provider
    cloud.profiles: |
      web:
        provider: lab
        clonefrom: debian-12
        private_key: /srv/keys/example.pem
  miss:
    cloud.providers: *vmware-provider
    cloud.profiles: &vmware-profile |
      web:
        provider: lab
        clonefrom: debian-12
        cluster: lab
        private_key: /srv/keys/example.pem

vmware-key-setting-ignored:
  version: '3006.8'
  hit:
    cloud.providers: *vmware-provider
    cloud.profiles: |
      web:
        provider: lab
        clonefrom: debian-12
        cluster: lab
        key_filename: /srv/keys/example.pem
  miss:
    cloud.providers: *vmware-provider
    cloud.profiles: *vmware-profile

proxmox-without-host:
  version: '3006.8'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: &proxmox-without-host-profile |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        ip_address: 192.0.2.10
  miss:
    cloud.providers: |
      lab:
        driver: proxmox
        user: salt@pve
        password: Fake-passw0rd
        url: pve.example.com
        default_host: node-a
    cloud.profiles: *proxmox-without-host-profile

proxmox-without-technology:
  version: '3006.8'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        host: node-a
        ip_address: 192.0.2.10
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: *proxmox-profile

proxmox-without-address:
  version: '3006.0'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: *proxmox-agent-get-ip-unsupported-profile

proxmox-agent-in-container:
  version: '3006.8'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: lxc
        host: node-a
        ip_address: 192.0.2.10
        agent_get_ip: true
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: *proxmox-agent-get-ip-unsupported-profile-miss

proxmox-clone-without-source:
  version: '3006.8'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10
        clone: true
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: *proxmox-clone-from-other-node-profile

proxmox-source-without-clone:
  version: '3006.8'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10
        clone_from: 9000
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: *proxmox-clone-from-other-node-profile

proxmox-clone-container:
  version: '3006.8'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: lxc
        host: node-a
        ip_address: 192.0.2.10
        clone: true
        clone_from: 9000
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: *proxmox-clone-from-other-node-profile

proxmox-lxc-disk-ignored:
  version: '3006.8'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: lxc
        host: node-a
        ip_address: 192.0.2.10
        disk: 20
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: lxc
        host: node-a
        ip_address: 192.0.2.10
        rootfs: local:20

openstack-without-credentials:
  version: '3006.8'
  hit:
    cloud.providers: |
      lab:
        driver: openstack
        region_name: north
        cloud: lab
        ssh_key_name: deployer
    cloud.profiles: *openstack-profile
  miss:
    cloud.providers: *openstack-provider
    cloud.profiles: *openstack-profile

hetzner-without-credentials:
  version: '3006.8'
  hit:
    cloud.providers: |
      lab:
        driver: hetzner
        key: fake-key
    cloud.profiles: *hetzner-profile
  miss:
    cloud.providers: *hetzner-provider
    cloud.profiles: *hetzner-profile

libvirt-without-credentials:
  version: '3006.8'
  hit:
    cloud.providers: &libvirt-provider |
      lab:
        driver: libvirt
        url: qemu:///system
    cloud.profiles: |
      web:
        provider: lab
        base_domain: debian-12
  miss:
    cloud.providers: *libvirt-provider
    cloud.profiles: &libvirt-profile |
      web:
        provider: lab
        base_domain: debian-12
        password: Fake-passw0rd

hetzner-networks-dropped:
  version: '3006.8'
  hit:
    cloud.providers: *hetzner-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12
        size: cx22
        networks:
        - shared
  miss:
    cloud.providers: *hetzner-provider
    cloud.profiles: *hetzner-profile

hetzner-volumes-dropped:
  version: '3006.8'
  hit:
    cloud.providers: *hetzner-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12
        size: cx22
        volumes:
        - shared
  miss:
    cloud.providers: *hetzner-provider
    cloud.profiles: *hetzner-profile

linode-v3-labels:
  version: '3007.0'
  missVersion: '3006.8'
  hit:
    cloud.providers: &linode-provider |
      lab:
        driver: linode
        apikey: fake-key
        password: Fake-passw0rd
    cloud.profiles: &linode-v3-labels-profile |
      web:
        provider: lab
        image: Debian 9
        size: Linode 2GB
        location: London, England, UK
  miss:
    cloud.providers: *linode-provider
    cloud.profiles: &linode-profile |
      web:
        provider: lab
        image: linode/debian12
        size: g6-standard-1
        location: eu-west

linode-v3-labels-with-v4:
  version: '3006.8'
  hit:
    cloud.providers: &linode-v3-labels-with-v4-provider |
      lab:
        driver: linode
        apikey: fake-key
        password: Fake-passw0rd
        api_version: v4
    cloud.profiles: *linode-v3-labels-profile
  miss:
    cloud.providers: *linode-v3-labels-with-v4-provider
    cloud.profiles: *linode-profile

linode-v4-ids-with-v3:
  version: '3006.8'
  missVersion: '3007.0'
  hit:
    cloud.providers: *linode-provider
    cloud.profiles: *linode-profile
  miss:
    cloud.providers: *linode-v3-labels-with-v4-provider
    cloud.profiles: *linode-profile

linode-v4-ids-unsupported:
  version: '3001'
  missVersion: '3002'
  hit:
    cloud.providers: *linode-provider
    cloud.profiles: *linode-profile
  miss:
    cloud.providers: *linode-provider
    cloud.profiles: *linode-v3-labels-profile

linode-v3-retired:
  version: '3006.8'
  hit:
    cloud.providers: *linode-provider
    cloud.profiles: *linode-v3-labels-profile
  miss:
    cloud.providers: *linode-v3-labels-with-v4-provider
    cloud.profiles: *linode-profile

linode-without-location:
  version: '3007.1'
  hit:
    cloud.providers: *linode-provider
    cloud.profiles: |
      web:
        provider: lab
        image: linode/debian12
        size: g6-standard-1
  miss:
    cloud.providers: *linode-provider
    cloud.profiles: *linode-profile

linode-weak-password:
  version: '3007.1'
  hit:
    cloud.providers: |
      lab:
        driver: linode
        apikey: fake-key
        password: swordfish
    cloud.profiles: *linode-profile
  miss:
    cloud.providers: *linode-provider
    cloud.profiles: *linode-profile

digitalocean-without-key-file:
  version: '3006.8'
  hit:
    cloud.providers: &digitalocean-without-key-file-provider |
      lab:
        driver: digitalocean
        personal_access_token: fake-token
        ssh_key_names: deployer
    cloud.profiles: &digitalocean-profile |
      web:
        provider: lab
        image: debian-12-x64
        size: s-1vcpu-1gb
        location: ams3
  miss:
    cloud: |
      ssh_agent: true
    cloud.providers: *digitalocean-without-key-file-provider
    cloud.profiles: *digitalocean-profile

digitalocean-without-key-name:
  version: '3006.8'
  hit:
    cloud.providers: |
      lab:
        driver: digitalocean
        personal_access_token: fake-token
        ssh_key_file: /srv/keys/example.pem
    cloud.profiles: *digitalocean-profile
  miss:
    cloud.providers: &digitalocean-provider |
      lab:
        driver: digitalocean
        personal_access_token: fake-token
        ssh_key_file: /srv/keys/example.pem
        ssh_key_names: deployer
    cloud.profiles: *digitalocean-profile

digitalocean-without-location:
  version: '3006.8'
  hit:
    cloud.providers: *digitalocean-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12-x64
        size: s-1vcpu-1gb
  miss:
    cloud.providers: *digitalocean-provider
    cloud.profiles: *digitalocean-profile

digitalocean-private-interface:
  version: '3006.8'
  hit:
    cloud.providers: *digitalocean-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12-x64
        size: s-1vcpu-1gb
        location: ams3
        ssh_interface: private
  miss:
    cloud.providers: *digitalocean-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12-x64
        size: s-1vcpu-1gb
        location: ams3
        ssh_interface: private
        private_networking: true

vultr-incomplete:
  version: '3006.8'
  hit:
    cloud.providers: &vultr-provider |
      lab:
        driver: vultr
        api_key: fake-key
    cloud.profiles: |
      web:
        provider: lab
        image: 352
        size: 201
  miss:
    cloud.providers: *vultr-provider
    cloud.profiles: |
      web:
        provider: lab
        image: 352
        size: 201
        location: 7

softlayer-incomplete:
  version: '3006.8'
  hit:
    cloud.providers: &softlayer-provider |
      lab:
        driver: softlayer
        user: salt
        apikey: fake-key
    cloud.profiles: |
      web:
        provider: lab
        image: DEBIAN_LATEST
        disk_size: 25
        domain: example.com
        cpu_number: 1
        ram: 1024
  miss:
    cloud.providers: *softlayer-provider
    cloud.profiles: &softlayer-profile |
      web:
        provider: lab
        image: DEBIAN_LATEST
        disk_size: 25
        domain: example.com
        cpu_number: 1
        ram: 1024
        hourly_billing: true

softlayer-without-domain:
  version: '3006.8'
  hit:
    cloud.providers: *softlayer-provider
    cloud.profiles: |
      web:
        provider: lab
        image: DEBIAN_LATEST
        disk_size: 25
        cpu_number: 1
        ram: 1024
        hourly_billing: true
  miss:
    cloud.providers: *softlayer-provider
    cloud.profiles: *softlayer-profile

libvirt-without-base-domain:
  version: '3006.8'
  hit:
    cloud.providers: *libvirt-provider
    cloud.profiles: *saltify-without-ssh-host-profile
  miss:
    cloud.providers: *libvirt-provider
    cloud.profiles: *libvirt-profile

packet-incomplete:
  version: '3006.8'
  hit:
    cloud.providers: &packet-provider |
      lab:
        driver: packet
        token: fake-token
        private_key: /srv/keys/example.pem
    cloud.profiles: |
      web:
        provider: lab
        image: debian_10
        size: baremetal_0
        project_id: demo
  miss:
    cloud.providers: *packet-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian_10
        size: baremetal_0
        location: ams1
        project_id: demo

dimensiondata-incomplete:
  version: '3006.8'
  hit:
    cloud.providers: &dimensiondata-provider |
      lab:
        driver: dimensiondata
        user_id: salt
        key: fake-key
        region: dd-eu
    cloud.profiles: |
      web:
        provider: lab
        image: debian
        size: small
        location: EU6
        network_domain: lab
        auth: Fake-passw0rd
        description: web
  miss:
    cloud.providers: *dimensiondata-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian
        size: small
        location: EU6
        network_domain: lab
        auth: Fake-passw0rd
        description: web
        is_started: true

oneandone-without-size:
  version: '3006.8'
  hit:
    cloud.providers: &oneandone-provider |
      lab:
        driver: oneandone
        api_token: fake-token
    cloud.profiles: |
      web:
        provider: lab
        appliance_id: debian
  miss:
    cloud.providers: *oneandone-provider
    cloud.profiles: |
      web:
        provider: lab
        appliance_id: debian
        fixed_instance_size: S

vmware-verifies-certificates:
  version: '3002.3'
  from: '3002'
  missVersion: '3002.2'
  hit:
    cloud.providers: *vmware-provider
    cloud.profiles: *vmware-profile
  miss:
    cloud.providers: |
      lab:
        driver: vmware
        url: vcenter.example.com
        user: salt
        password: Fake-passw0rd
        verify_ssl: false
    cloud.profiles: *vmware-profile

proxmox-verifies-certificates:
  version: '2015.5.0'
  from: '2014.7.5'
  hit:
    cloud.providers: |
      lab:
        provider: proxmox
        user: salt@pve
        password: Fake-passw0rd
        url: pve.example.com
    cloud.profiles: *proxmox-profile
  miss:
    cloud.providers: |
      lab:
        provider: proxmox
        user: salt@pve
        password: Fake-passw0rd
        url: pve.example.com
        verify_ssl: false
    cloud.profiles: *proxmox-profile

linode-api-v4-only:
  version: '3007.0'
  from: '3006.8'
  hit:
    cloud.providers: *linode-provider
    cloud.profiles: *linode-profile
  miss:
    cloud.providers: *linode-v3-labels-with-v4-provider
    cloud.profiles: *linode-profile

provider-mapping-merged:
  version: '2018.3.4'
  from: '2018.3.3'
  hit:
    cloud.providers: *provider-mapping-lost-provider
    cloud.profiles: *provider-mapping-lost-profile
  miss:
    cloud.providers: *provider-mapping-lost-provider
    cloud.profiles: *provider-mapping-lost-profile-miss

openstack-ignore-cidr-restored:
  version: '3004'
  from: '3003'
  hit:
    cloud.providers: *openstack-provider
    cloud.profiles: *openstack-ignore-cidr-ignored-profile
  miss:
    cloud.providers: *openstack-provider
    cloud.profiles: *openstack-profile

openstack-userdata-file-renamed:
  version: '2018.3.4'
  from: '2017.7.8'
  hit:
    cloud.providers: *openstack-provider
    cloud.profiles: |
      web:
        provider: lab
        image: debian-12
        size: m1.small
        userdata_file: /srv/first-boot.sh
  miss:
    cloud.providers: *openstack-provider
    cloud.profiles: *openstack-userdata-dropped-profile

winrm-http-uses-ntlm:
  version: '2019.2.0'
  from: '2018.3.4'
  hit:
    cloud.providers: *saltify-provider
    cloud.profiles: |
      web:
        provider: lab
        ssh_host: 192.0.2.10
        password: Fake-passw0rd
        win_installer: /srv/Salt-Minion-Setup.exe
        win_password: Fake-passw0rd
        use_winrm: true
        winrm_use_ssl: false
  miss:
    cloud.providers: *saltify-provider
    cloud.profiles: *winrm-never-detected-profile

gce-needs-libcloud-2-5:
  version: '3003'
  from: '3002'
  missVersion: '3002.9'
  hit:
    cloud.providers: *gce-provider
    cloud.profiles: *gce-profile

ec2-assigns-ipv6:
  version: '3004'
  from: '3003'
  hit:
    cloud.providers: *ec2-provider
    cloud.profiles: |
      web:
        provider: lab
        image: ami-0a1b2c3d
        size: t2.small
        subnetid: subnet-0a1b2c3d
  miss:
    cloud.providers: *ec2-provider
    cloud.profiles: *ec2-profile

proxmox-clone-reconfigured:
  version: '3006.0'
  from: '3005'
  hit:
    cloud.providers: *proxmox-provider
    cloud.profiles: |
      web:
        provider: lab
        image: local:vztmpl/debian.tar.zst
        technology: qemu
        host: node-a
        ip_address: 192.0.2.10
        clone: true
        clone_from: 9000
        memory: 4096
  miss:
    cloud.providers: *proxmox-provider
    cloud.profiles: *proxmox-profile
