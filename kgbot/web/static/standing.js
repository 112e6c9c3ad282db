// Anyone may register under any name, so a clinician is told whether the clinic knows them.

export const standing = (clinicName) => (clinicName ? `门诊档案：${clinicName}` : "自行注册，身份未核实");
