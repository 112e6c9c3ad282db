# Terms and mechanisms that people ask to have explained.
concepts:
  肾糖阈: {is: 糖尿病常识, named: false}
